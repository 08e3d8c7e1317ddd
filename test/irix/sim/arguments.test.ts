import { execa } from "execa";
import { expect, test } from "vitest";
import { programs } from "../../support/programs.js";
import { builtSimulator } from "../../support/toolchains.js";

const SOURCE = `#include <errno.h>
  #include <stdio.h>
  #include <string.h>
  #include <unistd.h>
  static char word[30000];
  int main(int argc, char **argv) {
    if (argc > 1) return printf("%d", (int)strlen(argv[1])), 0;
    char *arguments[] = {argv[0], word, 0}, *environment[] = {0};
    memset(word, 'x', sysconf(_SC_ARG_MAX));
    execve(argv[0], arguments, environment);
    printf("%ld %d ", sysconf(_SC_ARG_MAX), errno == E2BIG);
    fflush(stdout);
    word[20000] = 0;
    execve(argv[0], arguments, environment);
  }`;

test("a command line may be no longer than on IRIX", async () => {
  const file = await programs("irix-mips64", { "long.c": SOURCE }).c("long");
  expect((await execa(builtSimulator("irix-mips64"), [file])).stdout).toBe("20480 1 20000");
});
