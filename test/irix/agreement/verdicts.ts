import path from "node:path";
import { execa } from "execa";
import pLimit from "p-limit";
import { builtSimulator } from "../../support/toolchains.js";
import { xtc } from "../../support/xtc.js";
import { breakages } from "./breakages.js";
import { abis, buildProgram, expectedOutput } from "./program.js";

const limit = pLimit(4);

/** Writes every breakage that applies to an ABI to a folder of its own. */
export async function brokenPrograms(abi, folder) {
  const write = await buildProgram(abi, path.join(folder, "good"));
  const programs = [];
  for (const [index, breakage] of breakages.entries()) {
    if (breakage.only && !breakage.only.includes(abi)) continue;
    programs.push({ ...breakage, file: await write(path.join(folder, `${index}`), breakage) });
  }
  return programs;
}

/** For each program, the findings of `xtc check`. */
export async function findingsFor(programs) {
  const { stdout, stderr } = await xtc(["check", "--json", ...programs.map(({ file }) => file)]);
  if (stderr) throw new Error(stderr);
  return JSON.parse(stdout).files.map(({ findings }) => findings);
}

export function checkVerdict(findings) {
  if (findings.length === 0) return "clean";
  return findings.some(({ severity }) => severity === "error") ? "error" : "warning";
}

/** "runs" or "fails". How a broken program fails can depend on where things are in memory. */
export async function simulatorVerdict(abi, { file }) {
  return (await outcome(file, [builtSimulator(abis[abi])])) === "runs" ? "runs" : "fails";
}

export function rldVerdict(emulator, root, { file }) {
  return outcome(file, [emulator, "-L", root]);
}

async function outcome(program, launcher) {
  const { stdout, exitCode, signal } = await limit(() =>
    // A program that loops is stopped by its CPU time, which does not depend on the machine's load.
    execa("sh", ["-c", 'ulimit -c 0; ulimit -t 5; exec "$@"', "sh", ...launcher, "./main"], {
      cwd: path.dirname(program),
      env: { PATH: process.env.PATH, _RLD_ARGS: "-log rld.log" },
      extendEnv: false,
      stdin: "ignore",
      stripFinalNewline: false,
      reject: false,
    }),
  );
  if (signal) return "crashes";
  if (exitCode !== 0) return "refused";
  return stdout === expectedOutput ? "runs" : "wrong output";
}
