import path from "node:path";
import { execa } from "execa";
import { scratch } from "../../support/scratch.js";
import { builtToolchain, windowsRecipes } from "../../support/toolchains.js";
import { ifWide } from "../../support/wide.js";
import { xtc } from "../../support/xtc.js";

/** Each width at each level. */
export const builds = windowsRecipes.flatMap((recipe) =>
  [...ifWide("-O0"), "-O2"].map((level) => ({ recipe, level })),
);

/** Compiles one file. A failure is a result, with the program's path beside it. */
export async function compile(recipe, name, source, flags = []) {
  const cwd = scratch({ [name]: source });
  const compiler = builtToolchain(recipe).tool(name.endsWith(".c") ? "cc" : "c++");
  const args = [name, ...flags, "-o", "program.exe"];
  const { failed, stderr } = await execa(compiler, args, { cwd, reject: false });
  return { failed, stderr, program: path.join(cwd, "program.exe") };
}

/** Runs it under Wine. The output has this machine's line ends. */
export async function compileAndRun(recipe, name, source, flags) {
  const { failed, stderr, program } = await compile(recipe, name, source, flags);
  if (failed) throw new Error(stderr);
  const { stdout, exitCode } = await xtc(["run", "--timeout", "300", program]);
  return { stdout: stdout.replaceAll("\r", ""), exitCode };
}
