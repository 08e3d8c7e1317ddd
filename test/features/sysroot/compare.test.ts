import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { homeWithStore } from "../../support/home.js";
import { programs } from "../../support/programs.js";
import { ifWide } from "../../support/wide.js";
import { xtc } from "../../support/xtc.js";
import { sysroots, workingTree } from "./tree.js";

/** What an early release lacks altogether. */
const IPV6 = /in6|INET6/;

async function compare(root) {
  const { json, run, home } = sysroots(homeWithStore());
  await xtc(["build", "irix-mips64"], { env: { XTC_HOME: home } });
  await json("import", "indy", root);
  const [result] = (await json("compare", "indy")).abis;
  const rows = result.differences.map(
    ({ kind, name, open, other }) => `${kind} ${name}: ${open} ${other}`,
  );
  return { ...result, rows, text: async () => (await run("compare", "indy")).stdout };
}

test("the open sysroot does not differ from itself", async () => {
  const { rows, compared } = await compare(workingTree("open"));
  expect(rows).toEqual([]);
  expect(compared).toBeGreaterThan(1000);
});

test("each size, offset, constant and symbol that differs is listed, and no header's text", async () => {
  const root = workingTree("open", { "usr/include/utime.h": "#error SGI's own words" });
  const edit = (header, pattern, replacement) => {
    const file = `${root}/usr/include/${header}`;
    writeFileSync(file, readFileSync(file, "utf8").replace(pattern, replacement));
  };
  edit("sys/times.h", /struct tms \{/, "$& int first;");
  edit("fcntl.h", /#define O_APPEND .*/, "#define O_APPEND (-5)");
  edit("internal/options.h", /#define _SC_ARG_MAX .*/, "");
  edit("stdio.h", /__opaque\[3\]/, "__opaque[7]");
  rmSync(`${root}/usr/include/fnmatch.h`);
  const { tool } = programs("irix-mips64", { "libgen.c": "int basename, brand_new;" });
  await tool("cc", "-shared", "-nostdlib", "libgen.c", "-o", `${root}/usr/lib32/libgen.so`);
  rmSync(`${root}/usr/lib32/libpthread.so`);

  const { rows, unlisted, text, ...rest } = await compare(root);
  expect(rows).toEqual(
    expect.arrayContaining([
      "size struct tms: 16 20",
      "offset struct tms.tms_utime: 0 4",
      "constant O_APPEND: 8 -5",
      "constant _SC_ARG_MAX: 1 null",
      "offset stdout - stdin: 16 20",
      "header fnmatch.h: present null",
      "header utime.h: present does not compile",
      "symbol dirname in libgen.so: present null",
      "library libpthread.so: present null",
    ]),
  );
  expect(unlisted["libgen.so"]).toEqual(["brand_new"]);
  expect(JSON.stringify([rows, unlisted, rest])).not.toContain("own words");
  const printed = await text();
  expect(printed).toMatch(/^constant +O_APPEND +8 +-5$/m);
  expect(printed).toContain("Evidence: static");
  expect(printed).not.toContain("own words");
});

test.each(["early", ...ifWide("late")])(
  "headers with the traps of the %s release all compile",
  async (release) => {
    const { rows } = await compare(workingTree(release));
    // There it is a condition for the preprocessor, and no number. The overlay mends all else.
    expect(rows.filter((row) => !IPV6.test(row))).toEqual(["constant _SGIAPI: 1 null"]);
    expect(rows.includes("constant AF_INET6: 24 null")).toBe(release === "early");
  },
);
