import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { scratch } from "../../support/scratch.js";
import { builtToolchain } from "../../support/toolchains.js";
import { cc, run, runners } from "./runners.js";

for (const runner of runners.filter(({ recipe }) => recipe === "irix-mips")) {
  test.skipIf(runner.missing)(
    `remove_all follows no link that is swapped in: ${runner.name}`,
    async () => {
      const cwd = scratch();
      const source = path.join(import.meta.dirname, "swapped-link.cpp");
      const flags = ["-static-libstdc++", "-Wl,--wrap=lstat", ...(runner.sgi ? [] : ["-pthread"])];
      await execa(builtToolchain(runner.recipe).tool("c++"), [source, ...flags], { cwd });
      expect((await run(runner, ["./a.out"], { cwd })).stdout).toBe("swapped 1, kept 1");
    },
  );

  test.skipIf(runner.missing)(
    `sprintf of a buffer into itself appends, and never runs on: ${runner.name}`,
    async () => {
      const cwd = scratch({
        "main.c": `#include <stdio.h>
          static char text[1 << 17] = "old";
          int main(void) {
            sprintf(text, "%s and new", text);
            puts(text);
            printf("%d", sprintf(text, "> %s", text) < 32);
          }`,
      });
      await cc(runner.recipe, ["-fno-builtin", "main.c"], { cwd });
      expect((await run(runner, ["./a.out"], { cwd })).stdout).toBe("old and new\n1");
    },
  );
}

test("the libraries that a machine has empty can be named, and add no need", async () => {
  const cwd = scratch({ "main.c": "int main(void) { return 0; }" });
  await cc("irix-mips64", ["main.c", "-ldl", "-lnsl", "-lrt", "-lsocket"], { cwd });
  const { stdout } = await execa(builtToolchain("irix-mips64").tool("readelf"), ["-d", "a.out"], {
    cwd,
  });
  expect(stdout.match(/(?<=library: \[).*(?=\])/g)).toEqual(["libc.so.1"]);
});

test("a program that prints takes none of the tables of Unicode", async () => {
  const cwd = scratch({
    "main.c":
      '#include <stdio.h>\nint main(int n, char **v) { return printf("%s", *v) + sscanf(*v, "%d", &n); }',
  });
  await cc("irix-mips64", ["-O2", "main.c"], { cwd });
  const { stdout } = await execa(builtToolchain("irix-mips64").tool("nm"), ["a.out"], { cwd });
  expect(stdout).toContain("__xtc_wcrtomb");
  expect(stdout).not.toMatch(/__xtc_properties|to_upper/);
});

test("headers suit GMP's test for <stdio.h>, and gnulib's wrapper that renames a function", async () => {
  const cwd = scratch({
    "wrappers/sys/time.h": "#include_next <sys/time.h>\n#define gettimeofday rpl_gettimeofday\n",
    "main.c": `#include <stdio.h>
      #include <sys/time.h>
      #undef gettimeofday
      #ifdef __STDIO_H__
      int main(void) { return gettimeofday(&(struct timeval){0}, NULL); }
      #endif`,
  });
  await expect(cc("irix-mips64", ["-Iwrappers", "main.c"], { cwd })).resolves.toMatchObject({
    stderr: "",
  });
});

for (const runner of runners.filter(({ recipe }) => recipe === "irix-mips")) {
  test.skipIf(runner.missing)(
    `strncat stops at its limit, and the locale POSIX exists: ${runner.name}`,
    async () => {
      const cwd = scratch({
        "main.c": `#include <locale.h>
      #include <stdio.h>
      #include <string.h>
      #include <sys/mman.h>
      int main(void) {
        char text[8] = "a", *end = (char *)mmap(0, 32768, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0) + 16384;
        mprotect(end, 16384, PROT_NONE);
        printf("%s %s", strncat(text, memcpy(end - 2, "bc", 2), 2), setlocale(LC_ALL, "POSIX"));
      }`,
      });
      await cc(runner.recipe, ["-fno-builtin", "main.c"], { cwd });
      expect((await run(runner, ["./a.out"], { cwd })).stdout).toBe("abc C");
    },
  );
}
