description: UTF-8 works in every wide function, and one locale rules the process and its libraries
libraries:
  - { name: libplugin.so, sources: [plugin.c] }
program: { sources: [main.c] }
