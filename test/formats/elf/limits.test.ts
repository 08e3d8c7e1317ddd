import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ElfError, orElfError } from "../../../src/formats/elf/bytes.js";
import { parseElf } from "../../../src/formats/elf/file.js";
import { limits } from "../../../src/formats/elf/limits.js";
import { Image } from "../../irix/agreement/image.js";
import { check } from "../../irix/check/check.js";
import { programs } from "../../support/programs.js";

test("a library that is cut anywhere within its segments is refused", async () => {
  const bytes = readFileSync(await programs().c("answer", "-shared"));
  const { offset, fileSize } = new Image(bytes).loads.at(-1);
  const accepted = Array.from({ length: offset + fileSize }, (_, length) => length).filter(
    (length) => !(orElfError(() => parseElf("cut", bytes.subarray(0, length))) instanceof ElfError),
  );
  expect(accepted).toEqual([]);
});

test.each([
  ["claims four billion symbols", (image) => (image.tag("MIPS_SYMTABNO").value = 0xffffffff)],
  [
    "claims four billion buckets",
    (image) => (image.word(image.tag("HASH").value).value = 0xffffffff),
  ],
  [
    "has a hash chain that never ends",
    (image) => {
      const slot = (index) => image.word(image.tag("HASH").value + 4 * index);
      slot(2).value = slot(2 + slot(0).value + 1).value = 1;
    },
  ],
])("a library that %s is reported as damaged", async (_, edit) => {
  const file = await programs().c("answer", "-shared");
  const image = new Image(readFileSync(file));
  edit(image);
  writeFileSync(file, image.bytes);
  expect((await check([file])).errors).toContain("ELF-01");
});

test("a file past the size limit is refused unread", async () => {
  const file = await programs().c("answer", "-shared");
  truncateSync(file, limits.fileBytes + 1);
  const { findings } = await check([file]);
  expect(findings[0].found).toEqual([expect.stringContaining("xtc reads at most 1073741824")]);
});
