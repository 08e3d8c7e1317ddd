// Each builds the runtimes again.
import { expect, test } from "vitest";
import { homeWithStore } from "../support/home.js";
import { xtc } from "../support/xtc.js";

test.each([
  ["isa=mips4", "isa", "mips4"],
  ["mipsOptions=true", "segments", expect.arrayContaining(["MIPS_OPTIONS"])],
])("with --set %s, the libraries show it and every probe passes", async (setting, key, value) => {
  const run = async (...args) => {
    const { stdout, stderr, exitCode } = await xtc(args, { env });
    expect(exitCode, stdout + stderr).toBe(0);
    return stdout;
  };
  const env = { XTC_HOME: homeWithStore() };
  const prefix = await run("build", "irix-mips64", "--set", setting);
  const library = `${prefix}/mips64-sgi-irix6.5/lib/libc++.so.1`;
  const [{ isa, segments }] = JSON.parse(
    await run("check", "--layout", "--json", library, library),
  ).layouts;
  expect({ isa, segments: segments.map(({ type }) => type) }[key]).toEqual(value);
  await run("verify", "irix-mips64", "--set", setting);
});
