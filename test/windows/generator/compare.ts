import { expect } from "vitest";
import { compileAndRun } from "../programs.js";
import { expectedOutput } from "./model.js";
import { randomProgram } from "./program.js";
import { sourceOf } from "./source.js";

/** Compiles the programs of `count` seeds as one file, and holds what they print against the model. */
export async function compareWithModel({ recipe, level, cxx }, first, count) {
  const programs = Array.from({ length: count }, (_, at) => randomProgram(first + at, { cxx }));
  const name = cxx ? "generated.cpp" : "generated.c";
  const { stdout, exitCode } = await compileAndRun(recipe, name, sourceOf(programs), [level, "-w"]);

  const outputs = `${stdout}\n`.split(/^program \d+\n/m).slice(1);
  for (const [at, program] of programs.entries()) {
    expect(outputs[at], `seed ${first + at}`).toBe(`${expectedOutput(program).join("\n")}\n`);
  }
  expect(exitCode).toBe(0);
}
