import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadRecipe } from "../../../src/recipe/load.js";
import { selectRecipe } from "../../../src/recipe/selection.js";
import { scratch } from "../../support/scratch.js";
import { idoHost, NEEDS_RLD, noRld } from "../../support/sgi.js";
import { builtToolchain } from "../../support/toolchains.js";
import { shell } from "./shell.js";

// The name of the system is no result of a check.
const autoconf = Object.fromEntries(
  Object.entries(loadRecipe(selectRecipe("irix-mips")).autoconf).filter(
    ([name]) => !name.startsWith("ac_cv_host"),
  ),
);
const answers = Object.entries(autoconf).map((pair) => pair.join("="));

const checks = `CHOWN CLOSEDIR_VOID FNMATCH FORK MALLOC MEMCMP MMAP REALLOC STAT STRCOLL
  STRNLEN STRTOD UTIME_NULL`.split(/\s+/);

/** Runs the checks behind the site file's answers, and returns what configure has concluded. */
async function conclusions(command, env = {}) {
  const cwd = scratch({
    ...idoHost,
    "configure.ac": `AC_INIT([trial], [1])
      ${checks.map((name) => `AC_FUNC_${name}`).join("\n")}
      m4_ifdef([_AC_LIBOBJ_ALLOCA], [_AC_LIBOBJ_ALLOCA])
      AC_OUTPUT`,
  });
  await shell(`autoreconf --install 2>/dev/null; ${command}`, { cwd, env });
  const log = readFileSync(`${cwd}/config.log`, "utf8").split("\n");
  return Object.keys(autoconf).map((name) => log.find((line) => line.startsWith(`${name}=`)));
}

const unaided = `xtc exec irix-mips --direct -- env -u host_alias -u CONFIG_SITE \
  ${Object.keys(autoconf)
    .map((name) => `-u ${name}`)
    .join(" ")} ./configure`;

test("the answers are what the checks find on the simulator", async () => {
  expect(await conclusions(unaided)).toEqual(answers);
});

test.skipIf(noRld)(`the answers are what the checks find on SGI's libc ${NEEDS_RLD}`, async () => {
  expect(await conclusions(unaided, { XTC_HOST: "ido" })).toEqual(answers);
});

test("a cross configure gets them from xtc env, though the toolchain's path has a space", async () => {
  expect(builtToolchain("irix-mips").prefix).toContain(" ");
  expect(await conclusions('eval "$(xtc env irix-mips)"; ./configure')).toEqual(answers);
});
