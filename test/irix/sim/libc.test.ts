// The simulator's libc against SGI's. Each libc/NAME.txt is what NAME.c printed on IDO 7.1's libc.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { programs } from "../../support/programs.js";
import { irixRoot, NEEDS_RLD, noRld, qemuIrix } from "../../support/sgi.js";
import { builtSimulator } from "../../support/toolchains.js";
import { repository } from "../../support/xtc.js";

const cases = path.join(repository, "test/irix/sim/libc");
const names = readdirSync(cases).flatMap((file) => /^(.*)\.c$/.exec(file)?.[1] ?? []);

/** Builds without the overlay, and with libc ahead of our replacements for its functions. */
async function outputOf(name, launcher, ...args) {
  const { folder, tool } = programs("irix-mips");
  const headers = ["-nostdlibinc", "-idirafter", path.join(repository, "sysroots/irix/include")];
  const source = ["-w", "-fno-builtin", ...headers, path.join(cases, `${name}.c`)];
  const { stdout: builtins } = await tool("cc", "-print-libgcc-file-name");
  const link = ["-nodefaultlibs", "-lm", "-lc", "-lxtcfill", "-lxtcfix", builtins, "-Wl,-z,undefs"];
  await tool("cc", ...source, ...link, "-o", name);
  const options = { cwd: folder, env: { TZ: "UTC0" }, stripFinalNewline: false };
  return (await execa(launcher, [...args, `./${name}`], options)).stdout;
}

describe.each(names)("%s", (name) => {
  const record = path.join(cases, `${name}.txt`);

  test.skipIf(noRld)(`the record is what SGI's libc prints ${NEEDS_RLD}`, async () => {
    await expect(await outputOf(name, qemuIrix, "-L", irixRoot)).toMatchFileSnapshot(record);
  });

  test("the simulator prints the record", async () => {
    expect(await outputOf(name, builtSimulator("irix-mips"))).toBe(readFileSync(record, "utf8"));
  });
});
