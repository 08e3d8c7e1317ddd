project('squash', 'cpp')

squash = shared_library('squash', 'squash.cpp', dependencies: dependency('zlib'), soversion: 1, install: true)
roundtrip = executable('roundtrip', 'roundtrip.cpp', link_with: squash, install: true)

test('roundtrip', roundtrip, args: files('squash.cpp'))
