// Calls between our code and that of Debian's GCC 12, in both directions.
import path from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../support/scratch.js";
import { generate } from "./abi/generate.js";
import { gcc, isFull, judgeAll, ours, run, SEED, targets } from "./support.js";

const source = path.join(import.meta.dirname, "abi");
const [BATCHES, COUNT] = isFull ? [50, 200] : [1, 100];
const common = ["-c", "-w", "-fno-strict-aliasing", "-I", source];
const side = (own, other) => [`-DOWN(f)=${own}_##f`, `-DOTHER(f)=${other}_##f`, "-o", `${own}.o`];

async function compare(target, seed, flags = []) {
  const cwd = scratch(generate(seed, COUNT, target));
  const level = ["-O1", "-O0", "-O2"][seed % 3];
  await ours(
    target,
    [...common, level, "-fverify-intermediate-code", ...flags, ...side("ours", "gcc"), "both.c"],
    { cwd },
  );
  await gcc(target, [...common, "-Wno-psabi", "-O1", ...side("gcc", "ours"), "both.c"], { cwd });
  await gcc(target, [...common, "table.c"], { cwd });
  await ours(target, ["-O1", path.join(source, "main.c"), "ours.o", "gcc.o", "table.o"], { cwd });
  const { all } = await run(target, path.join(cwd, "a.out"), { all: true });
  return all === `${COUNT} signatures`
    ? { outcome: "agree", count: COUNT }
    : { fault: all.slice(0, 2000) };
}

test.each(targets)("$recipe passes every value as GCC does", async (target) => {
  const seeds = Array.from({ length: BATCHES }, (_, index) => SEED * 1000 + index);
  const result = await judgeAll("abi", target, seeds, (seed) => compare(target, seed));
  expect(result).toEqual({ faults: [], outcomes: { agree: BATCHES * COUNT } });
});

test.skipIf(isFull)("a compiler that lays structures out otherwise is noticed", async () => {
  expect((await compare(targets[1], 1, ["-fpack-struct"])).fault).toMatch(/^f\d+, called by/);
});
