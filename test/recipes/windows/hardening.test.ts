import { describe, expect, test } from "vitest";
import { windowsRecipes } from "../../support/toolchains.js";
import { xtc } from "../../support/xtc.js";
import { compile } from "./programs.js";

const SMASHER = `#include <stdio.h>
  #include <string.h>
  extern size_t __stack_chk_guard;
  static void fill(int count) { char buffer[16]; memset(buffer, 'x', count); }
  int main(int argc, char **argv) {
    __try { fill(argc > 1 ? 64 : 16); } __except (1) { puts("caught"); }
    printf("%llx", (unsigned long long)__stack_chk_guard);
  }`;

/** Each call fills the buffer with `n` as 8, and needs one byte more with 9. */
const CALLS = [
  "memcpy(buffer, text, n)",
  "(char *)mempcpy(buffer, text, n) - n",
  "memmove(buffer, text, n)",
  "memset(buffer, 0, n), memset(buffer, 'x', 7)",
  "strcpy(buffer, text)",
  "strncpy(buffer, text, n)",
  "strcat(buffer, text + 2)",
  'strncat(buffer, "xxxxxxxxxx", n - 3)',
  "gets(buffer)",
  "fgets(buffer, n, stdin)",
  "_read(0, buffer, n) == 7 ? buffer : NULL",
  "memcpy_s(buffer, n, text, n) ? NULL : buffer",
];

const FORTIFIED = `#include <process.h>
  #include <stdio.h>
  #include <stdlib.h>
  #include <string.h>
  #include <io.h>
  int main(int argc, char **argv) {
    if (argc == 1) {
      for (char call[] = "a"; *call < 'a' + ${CALLS.length}; ++*call)
        for (char n[] = "8"; *n <= '9'; ++*n)
          printf("%x ", (unsigned)_spawnl(_P_WAIT, argv[0], "child", call, n, NULL));
      return 0;
    }
    char buffer[8] = "xx", text[16] = "", *result;
    int n = atoi(argv[2]), ends[2];
    memset(text, 'x', n - 1);
    _pipe(ends, 64, 0), _write(ends[1], text, n - 1), _close(ends[1]), _dup2(ends[0], 0);
    switch (*argv[1] - 'a') {
      ${CALLS.map((call, index) => `case ${index}: result = (${call}); break;`).join("\n")}
    }
    return result != buffer || strcmp(buffer, text) != 0;
  }`;

describe.each(windowsRecipes)("%s", (recipe) => {
  test("-fstack-protector has a random guard, and no __except sees it fail", async () => {
    const { program, stderr } = await compile(recipe, "main.c", SMASHER, ["-fstack-protector"]);
    expect(stderr).toBe("");
    const [first, second, smashed] = await Promise.all(
      [[], [], ["too much"]].map((args) => xtc(["run", program, ...args])),
    );
    expect([first.exitCode, first.stdout]).toEqual([0, expect.stringMatching(/^\w+00$/)]);
    expect(second.stdout).not.toBe(first.stdout);
    expect(smashed.stderr).toContain("a buffer on the stack has overflowed");
    expect([smashed.failed, smashed.stdout]).toEqual([true, ""]);
  });

  test("_FORTIFY_SOURCE lets each function fill a buffer, and no more", async () => {
    const flags = ["-O2", "-D_FORTIFY_SOURCE=2", "-D_GNU_SOURCE", "-w"];
    const { program, stderr } = await compile(recipe, "main.c", FORTIFIED, flags);
    expect(stderr).toBe("");
    const { stdout } = await xtc(["run", program]);
    expect(stdout).toBe("0 c0000409 ".repeat(CALLS.length));
  });
});
