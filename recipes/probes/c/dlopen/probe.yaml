description: dlopen, dlsym and dlclose load, find and finalise a library, and report failures
warnings: [RLD-37]
libraries:
  - { name: libplugin.so, sources: [plugin.c] }
  - { name: libuser.so, sources: [user.c] }
program: { sources: [main.c] }
