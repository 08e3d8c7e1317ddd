import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { homeWithStore } from "../../support/home.js";
import { xtc } from "../../support/xtc.js";
import { startServer } from "./distccd.js";

const RECIPE = "irix-mips64";

test("clang, LLD and then zlib are compiled on two servers, of which one dies", async () => {
  const { stdout: list } = await xtc(["path", RECIPE, "--distcc"]);
  const [doomed, steady] = [await startServer(list, { dies: true }), await startServer(list)];
  const except = readdirSync(`${process.env.XTC_HOME}/store`).filter((entry) =>
    /^(llvm|clang|lld|irix-mips64|port-zlib)-\w+$/.test(entry),
  );
  const env = { XTC_HOME: homeWithStore({ except }), CCACHE_DISABLE: "1" };
  const run = async (...args) => {
    const { exitCode, stdout, stderr } = await xtc(args, { env });
    expect(exitCode, stdout + stderr).toBe(0);
    return stderr;
  };

  const messages = await run("build", RECIPE, "--distcc", `${doomed.host} ${steady.host}`);
  expect(messages).toContain(`distcc failed on ${doomed.host}`);
  const ofLlvm = steady.compiled();
  expect(ofLlvm).toBeGreaterThan(50);
  await run("verify", RECIPE, "--only", "c/");

  await run("port", "zlib", "--target", RECIPE, "--distcc", steady.host);
  expect(steady.compiled() - ofLlvm).toBeGreaterThanOrEqual(30);
});
