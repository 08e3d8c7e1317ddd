import { execa } from "execa";
import { scratch } from "./scratch.js";
import { builtToolchain } from "./toolchains.js";

const sources = {
  // Prints its arguments, copies its input, and exits with the number of arguments.
  "echo.c": `#include <stdio.h>
    int main(int argc, char **argv) {
      for (int i = 1; i < argc; i++) printf("[%s]", argv[i]);
      for (int c; (c = getchar()) != EOF;) putchar(c);
      fputs("to stderr", stderr);
      return argc - 1;
    }`,
  "name.c": '#include <stdio.h>\nint main(int argc, char **argv) { printf("[%s]", argv[0]); }',
  "sleep.c": `#include <stdio.h>
    #include <unistd.h>
    int main(void) { printf("%d\\n", (int)getpid()); fflush(stdout); for (;;) sleep(1); }`,
  "crash.c": "int main(void) { *(volatile char *)main = 0; }",
  "answer.c": "static int value = 42; int *answer = &value;",
  "ask.cpp": `#include <iostream>
    extern "C" int *answer;
    int main() { std::cout << *answer << "\\n"; }`,
};

/** A folder of small programs, each built when it is asked for. */
export function programs(recipe = "irix-mips64", files = {}) {
  const folder = scratch({ ...sources, ...files });
  const tool = (name, ...args) => execa(builtToolchain(recipe).tool(name), args, { cwd: folder });
  return {
    folder,
    tool,
    async c(name, ...flags) {
      await tool("cc", `${name}.c`, "-o", name, ...flags);
      return `${folder}/${name}`;
    },
    /** A C++ program that prints 42, which it has from libanswer.so. */
    async withLibrary(...libraryFlags) {
      await tool("cc", "-shared", "answer.c", "-o", "libanswer.so", ...libraryFlags);
      await tool("c++", "ask.cpp", "-L.", "-lanswer", "-o", "ask");
      return `${folder}/ask`;
    },
  };
}
