# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: bzip2, and its static library

source:
  version: 1.0.8
  license: bzip2-1.0.6
  archives:
    - sha256: ab5a03176ee106d3f0fa90e381da478ddae405918153cca248e682cd0c4a2269
      root: bzip2-1.0.8
      mirrors: [https://sourceware.org/pub/bzip2/bzip2-1.0.8.tar.gz, apt-source:bzip2]

build:
  # Its own rule to install makes links to the folder of the build.
  run: |
    ${host.make} -j ${jobs} bzip2 bzip2recover CC="$CC" AR="$AR" RANLIB="$RANLIB"
    top=${destdir}${prefix}
    install -D -t "$top"/bin bzip2 bzip2recover
    install -D -m 644 -t "$top"/include bzlib.h
    install -D -m 644 -t "$top"/${libdir} libbz2.a
    install -D -m 644 -t "$top"/share/man/man1 bzip2.1
    for name in bunzip2 bzcat; do ln -s bzip2 "$top"/bin/$name; done

# These are the samples of its `make test`.
test:
  run: |
    for level in 1 2 3; do
      $XTC_RUN ${ports}/bin/bzip2 -$level <sample$level.ref | cmp - sample$level.bz2
      $XTC_RUN ${ports}/bin/bzip2 -d <sample$level.bz2 | cmp - sample$level.ref
    done
