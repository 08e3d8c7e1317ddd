description: Environment, aligned and anonymous memory, clocks, stack protector and quick_exit
program: { sources: [main.c], flags: [-fno-builtin, -fstack-protector-all] }
status: 9
