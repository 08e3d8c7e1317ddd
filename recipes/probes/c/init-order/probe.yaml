description: Constructors run in dependency order across DSOs, and destructors in reverse
libraries:
  - { name: libb.so, sources: [libb.c] }
  - { name: liba.so, sources: [liba.c], link: [libb.so] }
program: { sources: [main.c], link: [liba.so] }
