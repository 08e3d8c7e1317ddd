// What the comparisons with other people's compilers and suites share.
import { createHash } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { availableParallelism } from "node:os";
import path from "node:path";
import { execa } from "execa";
import pLimit from "p-limit";
import { builtSimulator, builtToolchain } from "../../support/toolchains.js";

/** The npm scripts set XTC_FULL. Without it, each yardstick takes a sample. */
export const isFull = Boolean(process.env.XTC_FULL);
export const SEED = Number(process.env.XTC_SEED ?? 15);

/** For downloads, and for the record of what a full run has done so far. */
export const folder = path.join(process.env.XTC_HOME, "../yardsticks");

/** The folder of a download. The first time, a bash script makes it, as `name` in an empty folder. */
export async function fromDebian(name, script) {
  const result = path.join(folder, name);
  if (existsSync(result)) return result;
  mkdirSync(folder, { recursive: true });
  const cwd = mkdtempSync(path.join(folder, "download-"));
  await execa("bash", ["-eo", "pipefail", "-c", script], { cwd });
  await rename(path.join(cwd, name), result);
  await rm(cwd, { recursive: true });
  return result;
}

/** Each MIPS recipe, with the options that make GNU's tools produce its code. */
export const targets = [
  { recipe: "irix-mips", abi: "o32", gnu: ["-mabi=32", "-march=mips2", "-mfp32"] },
  { recipe: "irix-mips64", abi: "n32", gnu: ["-mabi=n32", "-march=mips3"] },
  { recipe: "irix-mips64-n64", abi: "n64", gnu: ["-mabi=64", "-march=mips3"] },
  { recipe: "linux-mips64", abi: "n32", gnu: ["-mabi=n32", "-march=mips64r2"] },
];
export const irixTargets = targets.filter(({ recipe }) => recipe.startsWith("irix"));

export const ours = ({ recipe }, args, options) =>
  execa(builtToolchain(recipe).tool("cc"), args, options);

/** Plain char is unsigned in GCC's configuration for IRIX. */
export function gcc({ recipe, gnu }, args, options) {
  const system = recipe.startsWith("irix") ? ["-funsigned-char"] : [];
  return execa("mips-linux-gnu-gcc-12", [...gnu, "-fPIC", ...system, ...args], options);
}

/** Runs a program on the simulator, or for Linux under qemu. A failure is a result. */
export function run({ recipe }, program, options) {
  const { prefix } = builtToolchain(recipe);
  const [command, ...args] = recipe.startsWith("irix")
    ? [builtSimulator(recipe)]
    : ["qemu-mipsn32", "-cpu", "MIPS64R2-generic", "-L", path.join(prefix, "sysroot")];
  return execa(command, [...args, program], { reject: false, killSignal: "SIGKILL", ...options });
}

/** A seeded source of choices. */
export function chooser(seed) {
  let count = 0;
  const below = (limit) =>
    createHash("sha256").update(`${seed} ${count++}`).digest().readUIntBE(0, 6) % limit;
  const pick = (list) => list[below(list.length)];
  return { below, pick, sample: (list, size) => Array.from({ length: size }, () => pick(list)) };
}

/**
 * Gives each case to `judge`, which returns `{ fault }` or `{ outcome, count = 1 }`, and returns
 * the faults and the number of each outcome. A full run records outcomes, and with the same
 * toolchain it goes on from where it was stopped.
 */
export async function judgeAll(name, { recipe }, cases, judge, jobs = availableParallelism()) {
  const manifest = readFileSync(
    path.join(builtToolchain(recipe).prefix, "share/xtc/manifest.json"),
  );
  const build = createHash("sha256").update(manifest).digest("hex").slice(0, 16);
  const journal = path.join(folder, `${name}-${recipe}-${build}.txt`);
  mkdirSync(folder, { recursive: true });
  const lines = isFull && existsSync(journal) ? readFileSync(journal, "utf8").split("\n") : [];
  const done = new Map(lines.slice(0, -1).map((line) => JSON.parse(line)));

  const faults = [];
  const outcomes = {};
  await pLimit(jobs).map(cases, async (each) => {
    const key = JSON.stringify(each);
    const { fault, outcome, count = 1 } = done.get(key) ?? (await judge(each));
    if (fault !== undefined) return void faults.push(`${key}: ${fault}`);
    outcomes[outcome] = (outcomes[outcome] ?? 0) + count;
    if (isFull && !done.has(key))
      appendFileSync(journal, `${JSON.stringify([key, { outcome, count }])}\n`);
  });
  if (isFull) console.log(name, recipe, outcomes);
  return { faults, outcomes };
}
