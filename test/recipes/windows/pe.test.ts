import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ElfError, orElfError } from "../../../src/formats/elf/bytes.js";
import { parsePe } from "../../../src/formats/pe/file.js";
import { damaged } from "../../support/damaged.js";
import { windowsRecipes } from "../../support/toolchains.js";
import { compile } from "./programs.js";

const SOURCE = "#include <windows.h>\nint main(void) { return GetSystemMetrics(0); }";

test.each(windowsRecipes)("a program of %s is read, or if damaged, refused", async (recipe) => {
  const bytes = readFileSync((await compile(recipe, "main.c", SOURCE, ["-s"])).program);
  const { abi, isDll, needed } = parsePe("main.exe", bytes);
  expect([`windows-${abi}`, isDll]).toEqual([recipe, false]);
  expect(needed.toSorted()).toEqual(["KERNEL32.dll", "USER32.dll", "msvcrt.dll"]);

  const outcomes = new Set();
  const property = fc.property(damaged(bytes), (each) => {
    const result = orElfError(() => parsePe("main.exe", each));
    outcomes.add(result instanceof ElfError);
    if (result instanceof ElfError) expect(result.message).toMatch(/^main\.exe: /);
  });
  fc.assert(property, { seed: 1, numRuns: 2000, endOnFailure: true });
  expect(outcomes.size).toBe(2);
});
