// The build from source is the reference for the default one. It is slow, so it has its own script.
import { readdirSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import { digestFile } from "../../src/base/files/digest.js";
import { buildToolchain } from "../../src/features/build/build.js";
import { compileProbe } from "../../src/features/verify/compile.js";
import { findProbes } from "../../src/features/verify/discover.js";
import { loadRecipe } from "../../src/recipe/load.js";
import { selectWith } from "../../src/recipe/selection.js";
import { recipes } from "../support/recipes.js";
import { scratch } from "../support/scratch.js";
import { xtc } from "../support/xtc.js";

const A_DAY = 86_400_000;
/** Values for --set, such as "hostFlags=-O0 hostCxx=clang++". */
const settings = process.env.XTC_FROM_SOURCE?.split(" ") ?? [];
const { signal } = new AbortController();

describe.skipIf(settings.length === 0).each(recipes)("%s (npm run test:from-source)", (recipe) => {
  const variant = [recipe, "--from-source", ...settings.flatMap((each) => ["--set", each])];
  let fast, whole;
  beforeAll(async () => {
    const set = Object.fromEntries(settings.map((each) => each.split(/=(.*)/s, 2)));
    fast = await buildToolchain(selectWith(recipe, {}), { signal });
    whole = await buildToolchain(selectWith(recipe, { set, fromSource: true }), { signal });
  }, A_DAY);

  test("only the host's programs and the manifest differ from the default build", async () => {
    const { files } = JSON.parse((await xtc(["diff", fast.prefix, whole.prefix, "--json"])).stdout);
    const names = files.map(({ name }) => name);
    expect(names).toContain("libexec/clang");
    const expected = /^(libexec\/(clang|ld\.lld|llvm-\w+)|share\/xtc\/manifest\.json)$/;
    expect(names.filter((name) => !expected.test(name))).toEqual([]);
  });

  test("both compilers make the same bytes of every probe", async () => {
    const digests = async (probe, toolchain) => {
      const out = scratch();
      expect(await compileProbe(probe, out, { toolchain, flags: [], signal })).toBeUndefined();
      return readdirSync(out).map((name) => `${name} ${digestFile(path.join(out, name))}`);
    };
    for (const probe of findProbes(loadRecipe(fast.selection))) {
      const [ours, reference] = await Promise.all([digests(probe, fast), digests(probe, whole)]);
      expect.soft(ours, probe.name).toEqual(reference);
    }
  });

  test("every probe passes", async () => {
    const { stdout, stderr } = await xtc(["verify", ...variant]);
    expect(stdout, stderr).toMatch(/\d\d passed, 0 failed, 0 skipped/);
  });

  test("its package compiles, and needs only the C and C++ libraries", async () => {
    const cwd = scratch({
      "main.cpp": "int main() { try { throw 0; } catch (int n) { return n; } }",
    });
    expect((await xtc(["package", ...variant, "-o", "it.tar.gz"], { cwd })).exitCode).toBe(0);
    const script = "tar xf it.tar.gz; */bin/*-c++ main.cpp; cat */README.txt";
    const { stdout } = await execa("sh", ["-ec", script], { cwd });
    const libraries = stdout.match(/\blib[\w+-]+(?=\.so)/g);
    expect(libraries).toContain("libc");
    expect(libraries.filter((name) => !/^lib(c|m|gcc_s|stdc\+\+)$/.test(name))).toEqual([]);
    expect((await xtc(["run", "a.out"], { cwd })).exitCode).toBe(0);
  });
});
