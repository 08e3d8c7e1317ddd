// Csmith's random programs print a checksum, which must be that of Debian's GCC 12.
import { writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { scratch } from "../../support/scratch.js";
import { gcc, irixTargets, isFull, judgeAll, ours, run, SEED } from "./support.js";

const WANTED = isFull ? 667 : 2;
const LEVELS = ["-O2", "-Os", "-O2", "-O1", "-O3", "-O0"];
const flags = ["-w", "-DNDEBUG", "-I/usr/include/csmith"];
const ALIGNMENT_TRAPS = ["-fsanitize=alignment", "-fsanitize-trap=alignment"];

async function judge(target, seed) {
  const cwd = scratch();
  const program = path.join(cwd, "a.out");
  try {
    writeFileSync(`${cwd}/p.c`, (await execa("csmith", ["--seed", `${seed}`], { cwd })).stdout);
    await gcc(target, [...flags, "-c", "p.c"], { cwd });
    await ours(target, ["p.o"], { cwd });
    // A program that ends at all nearly always does so at once. Another seed takes its place.
    const expected = await run(target, program, { timeout: 1000 });
    if (expected.failed) return { outcome: "gives no reference" };

    const runOurs = async (...more) => {
      const level = LEVELS[seed % LEVELS.length];
      await ours(target, [...flags, "-Wno-everything", level, ...more, "p.c"], { cwd });
      return run(target, program, { timeout: 120_000 });
    };
    const { stdout, shortMessage, signal } = await runOurs();
    if (stdout === expected.stdout && stdout.startsWith("checksum")) return { outcome: "agree" };
    // Csmith may point at a member of a packed structure. GCC's placing of it can hide that.
    if (signal === "SIGBUS" && (await runOurs(...ALIGNMENT_TRAPS)).signal === "SIGTRAP") {
      return { outcome: "uses a misaligned pointer" };
    }
    return { fault: shortMessage ?? `${stdout}, and GCC has ${expected.stdout}` };
  } finally {
    await rm(cwd, { recursive: true });
  }
}

test.each(irixTargets)("$recipe gives GCC's checksums", async (target) => {
  const first = (SEED * 10 + irixTargets.indexOf(target)) * 10_000;
  for (let [agreed, tried] = [0, 0]; agreed < WANTED;) {
    expect(tried, "too few programs end").toBeLessThan(2 * WANTED + 20);
    const seeds = Array.from({ length: WANTED - agreed }, () => first + tried++);
    const { faults, outcomes } = await judgeAll("csmith", target, seeds, (seed) =>
      judge(target, seed),
    );
    expect(faults).toEqual([]);
    agreed += outcomes.agree ?? 0;
  }
});
