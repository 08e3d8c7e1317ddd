import { expect } from "vitest";
import { compileAndRun } from "../programs.js";
import { expectedOutput } from "./model.js";
import { randomProgram } from "./program.js";
import { sourceOf } from "./source.js";

export const LANGUAGES = [
  { language: "C" },
  { language: "C++", cxx: true },
  { language: "C++ with -fasync-exceptions", cxx: true, async: true },
];

export const seedsFrom = (first, length) => Array.from({ length }, (_, at) => first + at);

/** Compiles the programs of these seeds as one file, and holds what they print against the model. */
export async function compareWithModel({ recipe, level, cxx, async }, seeds) {
  const programs = seeds.map((seed) => randomProgram(seed, { cxx, async }));
  const name = cxx ? "generated.cpp" : "generated.c";
  const flags = [level, "-w", ...(async ? ["-fasync-exceptions"] : [])];
  const { stdout, exitCode } = await compileAndRun(recipe, name, sourceOf(programs), flags);

  const outputs = `${stdout}\n`.split(/^program \d+\n/m).slice(1);
  for (const [at, program] of programs.entries()) {
    expect(outputs[at], `seed ${seeds[at]}`).toBe(`${expectedOutput(program).join("\n")}\n`);
  }
  expect(exitCode).toBe(0);
}
