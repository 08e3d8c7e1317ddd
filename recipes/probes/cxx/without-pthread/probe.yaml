description: Locks and call_once work without libpthread, and starting a thread names the missing option
program: { sources: [main.cpp] }
