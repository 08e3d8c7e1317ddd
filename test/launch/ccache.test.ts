import { execa } from "execa";
import { expect, test } from "vitest";
import { scratch } from "../support/scratch.js";
import { FILE_COUNT, toyWithCompiler } from "./toy.js";

test("a second XTC_HOME finds every object in ccache, and the result is as without", async () => {
  const env = { CCACHE_DIR: scratch(), CCACHE_DISABLE: undefined };
  const counts = async () => {
    const { stdout } = await execa("ccache", ["--print-stats"], { env });
    return ["cache_miss", "direct_cache_hit"].map((name) =>
      Number(new RegExp(`^${name}\t(\\d+)`, "m").exec(stdout)[1]),
    );
  };
  const without = await toyWithCompiler().build([], { env: { ...env, CCACHE_DISABLE: "1" } });
  expect(await counts()).toEqual([0, 0]);
  await toyWithCompiler().build([], { env });
  expect(await counts()).toEqual([FILE_COUNT, 0]);
  const { build, run } = toyWithCompiler();
  const { prefix } = await build([], { env });
  expect(await counts()).toEqual([FILE_COUNT, FILE_COUNT]);
  expect((await run(["diff", without.prefix, prefix])).stdout).toContain("Files: the same");
});
