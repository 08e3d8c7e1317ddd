description: Threads lock, wait, throw and keep their own thread_local objects across DSOs
needs: [threads]
libraries:
  - { name: libstate.so, sources: [state.cpp] }
program: { sources: [main.cpp], flags: [-std=c++20], link: [libstate.so] }
