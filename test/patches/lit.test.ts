import { copyFileSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { scratch } from "../support/scratch.js";
import { builtToolchain } from "../support/toolchains.js";
import { repository } from "../support/xtc.js";
import { hostLlvm } from "./host-llvm.js";

const patches = path.join(repository, "patches");

// The runtimes' series are left to the probes: only code that runs on the target can show them.
const series = readdirSync(patches).flatMap((release) =>
  ["llvm", "clang", "lld"].map((component) => path.join(release, component)),
);

test.each(series)("%s has lit tests, and every one passes", async (name) => {
  const folder = scratch();
  const tests = path.join(folder, "tests");
  await extractTests(path.join(patches, name), tests);

  const { results, output } = await runLit(tests, folder);

  expect(results.length, output).toBeGreaterThan(0);
  // An unsupported or expectedly failing test proves nothing, so it does not count as a pass.
  expect(
    results.filter(({ code }) => code !== "PASS").map(({ code, name }) => `${code}: ${name}`),
    output,
  ).toEqual([]);
});

/** A series only adds tests, so applying that part of it needs no LLVM source. */
async function extractTests(folder, tests) {
  mkdirSync(tests);
  const files = readdirSync(folder).filter((file) => file.endsWith(".patch"));
  for (const file of files.sort()) {
    await execa("git", ["apply", "--include=*/test/*", path.join(folder, file)], {
      cwd: tests,
      env: { GIT_CEILING_DIRECTORIES: path.dirname(tests) },
    });
  }
  copyFileSync(new URL("lit.cfg.py", import.meta.url), path.join(tests, "lit.cfg.py"));
}

async function runLit(tests, folder) {
  // lit cannot quote a tool's path, and the prefix may hold spaces: the tools go on PATH.
  const tools = path.join(folder, "bin");
  mkdirSync(tools);
  for (const tool of ["clang", "ld.lld"]) {
    const built = path.join(builtToolchain("irix-mips64").prefix, "libexec", tool);
    symlinkSync(built, path.join(tools, tool));
    // A dangling link would leave the host's unpatched tool to be tested instead.
    await execa(path.join(tools, tool), ["--version"]);
  }

  const report = path.join(folder, "report.json");
  const lit = path.join(hostLlvm, "build/utils/lit/lit.py");
  const { all: output } = await execa("python3", [lit, "--verbose", "--output", report, tests], {
    env: { PATH: [tools, path.join(hostLlvm, "bin"), process.env.PATH].join(path.delimiter) },
    all: true,
    reject: false,
  });
  expect(output).toContain("Total Discovered Tests");
  return { results: JSON.parse(readFileSync(report, "utf8")).tests, output };
}
