import { expect, test } from "vitest";
import { builtToolchain } from "../../support/toolchains.js";
import { shell } from "./shell.js";

test("the site file gives them to a configure for its own target only", async () => {
  const { prefix, triple } = builtToolchain("irix-mips");
  const script = '. "$SITE"; echo "$ac_cv_func_strtod/$ac_cv_func_fork_works"';
  const env = { SITE: `${prefix}/share/xtc/config.site`, ac_cv_func_strtod: "mine" };
  expect(await shell(script, { env: { ...env, host_alias: triple } })).toBe("mine/yes");
  expect(await shell(script, { env: { ...env, host_alias: "x86_64-linux-gnu" } })).toBe("mine/");
});
