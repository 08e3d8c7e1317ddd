import { writeFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  bytesOf,
  listFolder,
  nameOf,
  onDisk,
  withBytesShown,
} from "../../../src/base/files/names.js";
import { scratch } from "../../support/scratch.js";

test("any bytes come back from their name, also by way of JSON", () => {
  const piece = fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    fc.string({ unit: "binary", maxLength: 3 }).map((text) => Buffer.from(text)),
  );
  const property = fc.property(fc.array(piece), (pieces) => {
    const bytes = Buffer.concat(pieces);
    expect(bytesOf(JSON.parse(JSON.stringify(nameOf(bytes))))).toEqual(bytes);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("two Latin-1 names and their UTF-8 twin stay three names", () => {
  const folder = scratch({ "é.h": "" });
  for (const name of ["è.h", "é.h"]) {
    writeFileSync(onDisk(path.join(folder, nameOf(Buffer.from(name, "latin1")))), "");
  }
  const names = listFolder(folder).map(({ name }) => withBytesShown(name));
  expect(names).toEqual(["é.h", "\\xe8.h", "\\xe9.h"]);
});
