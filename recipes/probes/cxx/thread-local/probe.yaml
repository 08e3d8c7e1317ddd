description: thread_local works across DSOs in a program without libpthread
libraries:
  - { name: libstate.so, sources: [state.cpp], flags: ["-Wl,--image-base=${programBase}"] }
program: { sources: [main.cpp], link: [libstate.so] }
