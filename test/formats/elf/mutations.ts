// Real files, damaged at random, through everything that `xtc check` does with a file.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatLayouts } from "../../../src/cli/print/layout.js";
import { readArchive } from "../../../src/formats/elf/archive.js";
import { ElfError, orElfError } from "../../../src/formats/elf/bytes.js";
import { parseElf } from "../../../src/formats/elf/file.js";
import { checkFile } from "../../../src/irix/check/check.js";
import { formatReports } from "../../../src/irix/check/format.js";
import { layoutOf } from "../../../src/irix/check/layout.js";
import { damaged } from "../../support/damaged.js";
import { programs } from "../../support/programs.js";
import { recipes } from "../../support/toolchains.js";

function examine(file, bytes) {
  const elf = orElfError(() => parseElf(file, bytes));
  if (elf instanceof ElfError) {
    expect(elf.message).toContain(`${file}: `);
    return "refused";
  }
  const report = checkFile(elf, { folders: [] });
  const text = formatReports([report]) + formatLayouts(layoutOf(elf), layoutOf(elf));
  // No byte of the file may reach a terminal as a control character.
  expect(text).not.toMatch(/[^\P{Cc}\n]/u);
  return report.findings.some(({ severity }) => severity === "error") ? "faulty" : "accepted";
}

export function testMutations({ seed, numRuns }) {
  const kinds = { program: [], library: ["-shared"], object: ["-c"] };
  const cases = recipes.flatMap((recipe) => Object.keys(kinds).map((kind) => [kind, recipe]));

  test.each(cases)("a damaged %s of %s is judged or refused by name", async (kind, recipe) => {
    const file = await programs(recipe).c(kind === "program" ? "crash" : "answer", ...kinds[kind]);
    const outcomes = new Set();
    const property = fc.property(damaged(readFileSync(file)), (bytes) => {
      outcomes.add(examine(file, bytes));
    });
    fc.assert(property, { seed, numRuns, endOnFailure: true });
    expect([...outcomes].sort()).toEqual(["accepted", "faulty", "refused"]);
  });

  test("a damaged static library gives whole members, or is refused", async () => {
    const { folder, tool } = programs();
    await tool("cc", "-c", "answer.c", "-o", "a-name-too-long-for-the-header.o");
    await tool("ar", "rc", "lib.a", "a-name-too-long-for-the-header.o", "crash.c");
    const outcomes = new Set();
    const property = fc.property(damaged(readFileSync(`${folder}/lib.a`)), (bytes) => {
      const members = orElfError(() => [...readArchive("lib.a", bytes)]);
      outcomes.add(members instanceof ElfError);
      if (members instanceof ElfError) return;
      const total = members.reduce((sum, member) => sum + member.bytes.length, 0);
      expect(total).toBeLessThanOrEqual(bytes.length);
    });
    fc.assert(property, { seed, numRuns, endOnFailure: true });
    expect(outcomes.size).toBe(2);
  });
}
