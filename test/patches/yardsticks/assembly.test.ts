// Our assembler beside GNU as 2.40: whatever that one accepts must have the same effect with ours.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { scratch } from "../../support/scratch.js";
import { builtToolchain } from "../../support/toolchains.js";
import { samples } from "./assembly/directives.js";
import { cases, isWrongInGnu } from "./assembly/macros.js";
import { program } from "./assembly/program.js";
import { chooser, isFull, judgeAll, ours, run, SEED, targets } from "./support.js";

const MODES = [".set reorder", ".set noreorder", ".set noat"];
const BATCH = 1500;

const gnuAs = ({ gnu }, cwd) =>
  execa("mips-linux-gnu-as", [...gnu, "-KPIC", "t.s", "-o", "gnu.o"], { cwd, reject: false });
const ourAs = ({ recipe }, cwd) =>
  execa(builtToolchain(recipe).tool("as"), ["-W", "t.s", "-o", "ours.o"], { cwd, reject: false });
const readelf = async (cwd, ...args) =>
  (await execa("mips-linux-gnu-readelf", ["-W", ...args], { cwd })).stdout;

/** Writes t.s with those of the cases that GNU as accepts, and returns them. */
async function keepAccepted(target, cwd, list) {
  const { text, firstLine } = program(target, list);
  writeFileSync(path.join(cwd, "t.s"), text);
  const { failed, stderr } = await gnuAs(target, cwd);
  if (!failed) return list;
  const bad = new Set([...stderr.matchAll(/:(\d+): Error/g)].map(([, line]) => line - firstLine));
  const rest = list.filter((_, index) => !bad.has(index));
  expect(rest.length, stderr).toBeLessThan(list.length);
  return keepAccepted(target, cwd, rest);
}

async function observe(target, cwd, object) {
  await ours(target, ["-O1", path.join(import.meta.dirname, "assembly/main.c"), object], { cwd });
  const { stdout, shortMessage } = await run(target, path.join(cwd, "a.out"), { lines: true });
  expect(shortMessage).toBeUndefined();
  const symbols = (await readelf(cwd, "-s", object)).matchAll(/: (\w+) .* ((?:start|end)\d+)$/gm);
  const at = Object.fromEntries([...symbols].map(([, value, name]) => [name, parseInt(value, 16)]));
  return stdout.map((digest, n) => ({ digest, size: at[`end${n}`] - at[`start${n}`] }));
}

async function compareMacros(target, list) {
  const cwd = scratch();
  const accepted = await keepAccepted(target, cwd, list);
  expect(accepted.length).toBeGreaterThan(list.length / 10);
  const { failed, stderr } = await ourAs(target, cwd);
  if (failed) return { fault: stderr.slice(0, 3000) };

  const [theirs, own] = [await observe(target, cwd, "gnu.o"), await observe(target, cwd, "ours.o")];
  expect(theirs).toHaveLength(accepted.length);
  const differing = accepted.flatMap(({ text, mode }, n) => {
    if (theirs[n].digest !== own[n].digest) return [`${text} (${mode}) has another effect`];
    // Only a single instruction fits a delay slot. docs/compiler.md gives the exception.
    const isLonger = mode === ".set noreorder" && theirs[n].size === 4 && own[n].size !== 4;
    return isLonger && !/la \$2,(local|hidden)\+/.test(text)
      ? [`${text} is not one instruction`]
      : [];
  });
  return differing.length > 0
    ? { fault: differing.join("\n") }
    : { outcome: "agree", count: accepted.length };
}

/** The ISA, the data, and each symbol's place, binding and whether it is a function. */
async function contents(cwd, object) {
  const text = await readelf(cwd, "-hSs", "-x.data", "-x.rodata", "-x.sdata", object);
  const sections = new Map(
    [...text.matchAll(/\[ *(\d+)\] (\S+)/g)].map(([, n, name]) => [n, name]),
  );
  const symbols = [...text.matchAll(/: (\w+) +\d+ (\w+) +(\w+) +\w+ +(\w+) ([a-h])$/gm)]
    .filter(([, , , , section]) => section !== "UND")
    .map(([, value, type, binding, section, name]) =>
      [name, value, type === "FUNC", binding, sections.get(section) ?? section].join(" "),
    );
  const dumps = [...text.matchAll(/^ {2}0x\w+ (.{35})/gm)].map(([, row]) => row).join("");
  const data = dumps.replaceAll(" ", "").replace(/(00)*$/, "");
  return { isa: /Flags:.*(mips\w+)/.exec(text)[1], data, symbols: symbols.sort() };
}

describe.each(targets)("$recipe", (target) => {
  const { sample } = chooser(`${SEED} ${target.recipe}`);

  test("macros have the effects that they have with GNU as", async () => {
    const all = cases
      .flatMap((each) => MODES.map((mode) => ({ ...each, mode })))
      .filter((each) => !isWrongInGnu(each));
    const count = isFull ? Math.ceil(all.length / BATCH) : 1;
    const batch = (index) =>
      isFull ? all.filter((_, n) => n % count === index) : sample(all, BATCH / 2);
    const batches = Array.from({ length: count }, (_, index) => index);
    const { faults } = await judgeAll("macros", target, batches, (index) =>
      compareMacros(target, batch(index)),
    );
    expect(faults).toEqual([]);
  });

  test("directives give the data and symbols that they give with GNU as", async () => {
    for (const text of isFull ? samples : sample(samples, 12)) {
      const cwd = scratch({ "t.s": `${text}\n` });
      if ((await gnuAs(target, cwd)).failed) continue;
      const { failed, stderr } = await ourAs(target, cwd);
      expect.soft(stderr, text).toBe("");
      if (!failed)
        expect.soft(await contents(cwd, "ours.o"), text).toEqual(await contents(cwd, "gnu.o"));
    }
  });
});
