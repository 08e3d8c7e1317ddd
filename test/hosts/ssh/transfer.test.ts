import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { nameOf } from "../../../src/base/files/names.js";
import { withShell } from "../../../src/catalog/ssh.js";
import { batches } from "../../../src/hosts/ssh/batches.js";
import { familyOf } from "../../../src/hosts/ssh/descendants.js";
import { download } from "../../../src/hosts/ssh/download.js";
import { listTree } from "../../../src/hosts/ssh/listing.js";
import { sendTree } from "../../../src/hosts/ssh/upload.js";
import { scratch } from "../../support/scratch.js";
import { failureOf, never, useOctane, useServer } from "./support/client.js";

const server = useServer({ kind: "legacy" });
const connected = (use) => {
  useOctane(server, { host: { legacy: true } });
  return withShell("octane", never, use);
};

const pieces = ["a", "7", " ", "\n", "'", "\\", "*", "-", ".", "$", "\xe9", "\xc3\xa9", "1 2 "];
const name = fc
  .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 6 })
  .map((parts) => nameOf(Buffer.from(parts.join(""), "latin1")))
  .filter((text) => !/^\.\.?$/.test(text));
const file = fc.record({
  name: name.map((text) => `top/${text}`),
  mode: fc.nat(0o777).map((mode) => mode | 0o400),
  source: fc.uint8Array({ maxLength: 1100, size: "max" }).map((bytes) => Buffer.from(bytes)),
});

test("any files are listed and come back as they were sent", () =>
  connected((shell) => {
    const trees = fc.uniqueArray(file, { minLength: 1, selector: (each) => each.name });
    const property = fc.asyncProperty(trees, async (files) => {
      const folder = scratch({ stamp: "" });
      const entries = files.map((each) => ({ ...each, kind: "file" }));
      const sums = await sendTree(shell, folder, { entries });
      const summed = [...sums.keys()];
      const listing = await listTree(shell, { folder, top: "top", stamp: "stamp", summed });
      const wanted = files.map(({ name }) => ({ name, isLink: false, isReadable: true }));
      const copies = await download(shell, folder, wanted, scratch());
      expect(listing.size).toBe(files.length + 1);
      for (const [index, { name, mode, source }] of files.entries()) {
        expect(listing.get(name)).toMatchObject({ kind: "file", mode, sum: sums.get(name) });
        expect(readFileSync(copies[index])).toEqual(source);
      }
    });
    return fc.assert(property, { seed: 1, numRuns: 8 });
  }));

test("a file that is damaged on its way back is refused", () =>
  connected(async (shell) => {
    const cat = '#!/bin/sh\ntest "$1" = sums && exec /bin/cat sums\n/bin/cat "$@" | /bin/tr a b\n';
    server.setTools({ cat });
    const wanted = [{ name: "file", isLink: false, isReadable: true }];
    const coming = download(shell, scratch({ file: "aaa" }), wanted, scratch());
    expect(await failureOf(coming.finally(() => server.setTools({})))).toMatch("arrived damaged");
  }));

test("batches keep every word in order, and fit on IRIX's command line", () => {
  const words = fc.array(
    fc.nat(900).map((length) => "é".repeat(length)),
    { size: "medium" },
  );
  const property = fc.property(words, (all) => {
    const parts = batches(all, String);
    expect(parts.flat()).toEqual(all);
    expect(parts.filter((part) => Buffer.byteLength(part.join(" ")) > 6000)).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

test("a process's family is all that ps shows below it, and orphans of its folder", () => {
  const parents = fc.array(fc.nat(), { maxLength: 20 });
  const property = fc.property(parents, (choices) => {
    const lines = choices.flatMap((choice, index) => [
      `   irix ${101 + index} ${100 + (choice % (index + 1))}  0 10:00:00 ?  0:00 child`,
      `   irix ${201 + index} ${200 + (choice % (index + 1))}  0 10:00:00 ?  0:00 /w/run10/x`,
    ]);
    const listing = [...lines.reverse(), "irix 300 1  0 Jan 01 ?  0:00 /w/run1/x"].join("\n");
    const family = [100, ...choices.map((_, index) => 101 + index), 300];
    expect(familyOf(listing, [100], "/w/run1/").sort()).toEqual(family);
  });
  fc.assert(property, { seed: 1 });
});
