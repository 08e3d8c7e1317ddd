import { copyFileSync, existsSync, mkdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../support/scratch.js";
import { builtToolchain } from "../support/toolchains.js";
import { hostLlvm } from "./host-llvm.js";
import { lit } from "./lit.js";
import { applySeries } from "./series.js";

async function runTests(component, recipe) {
  // A series only adds tests, so applying that part of it needs no LLVM source.
  const tests = path.join(scratch(), "tests");
  await applySeries(component, tests, ["--include=*/test/*"]);
  copyFileSync(new URL("lit.cfg.py", import.meta.url), path.join(tests, "lit.cfg.py"));

  // lit cannot quote a tool's path, and the prefix may hold spaces.
  const { prefix, triple } = builtToolchain(recipe);
  const programs = path.join(prefix, "libexec");
  const links = path.join(scratch(), "bin");
  mkdirSync(links);
  for (const tool of ["clang", "ld.lld"]) {
    // A dangling link would leave the host's tool to be tested instead.
    expect(existsSync(path.join(programs, tool)), tool).toBe(true);
    symlinkSync(path.join(programs, tool), path.join(links, tool));
  }

  const PATH = [links, path.join(hostLlvm, "bin"), process.env.PATH].join(path.delimiter);
  return lit([tests, `-Dtriple=${triple}`, `-Dlib-dir=${prefix}/${triple}/lib`], { PATH });
}

// What the runtimes' series do at run time is left to the probes.
test.each([
  ["llvm", "irix-mips64"],
  ["clang", "irix-mips64"],
  ["lld", "irix-mips64"],
  ["libcxx", "irix-mips64"],
  ["windows/clang", "windows-x86_64"],
  ["windows/lld", "windows-x86_64"],
])("every lit test of the %s series passes", async (component, recipe) => {
  const results = await runTests(component, recipe);

  expect(results).not.toEqual([]);
  // An unsupported or expectedly failing test proves nothing, so it does not count as a pass.
  const others = results.filter(({ code }) => code !== "PASS");
  expect(
    others.map(({ code, name }) => `${code}: ${name}`),
    others.map(({ output }) => output).join("\n"),
  ).toEqual([]);
});
