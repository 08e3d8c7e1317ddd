import { mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished } from "vitest";
import { scratch } from "../../support/scratch.js";
import { xtc } from "../../support/xtc.js";

/** An account with xtc's default folders. `apart` puts its data on another file system. */
export function account({ apart = false, cwd = undefined } = {}) {
  const HOME = scratch();
  const XDG_DATA_HOME = apart ? mkdtempSync("/dev/shm/xtc-test-") : undefined;
  if (apart) onTestFinished(() => rmSync(XDG_DATA_HOME, { recursive: true, force: true }));
  const env = { HOME, XDG_DATA_HOME, XDG_CACHE_HOME: undefined, XTC_HOME: undefined };
  const run = (args, more = {}) => xtc(args, { cwd, env: { ...env, ...more } });
  const ok = async (args, more) => {
    const { exitCode, stdout, stderr } = await run(args, more);
    expect(exitCode, stderr).toBe(0);
    return stdout;
  };
  const cache = path.join(HOME, ".cache/xtc");
  return {
    env,
    run,
    ok,
    cache,
    data: path.join(XDG_DATA_HOME ?? path.join(HOME, ".local/share"), "xtc"),
    names: async (more) =>
      JSON.parse(await ok(["sysroot", "list", "--json"], more)).sysroots.map(({ name }) => name),
    clearCache: () => rmSync(path.join(HOME, ".cache"), { recursive: true, force: true }),
    /** Makes the cache folder what `home` is, as release 0.1.0 would have left it. */
    inherit(home) {
      mkdirSync(path.dirname(cache), { recursive: true });
      renameSync(home, cache);
    },
  };
}
