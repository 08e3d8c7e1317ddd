import {
  closeSync,
  linkSync,
  mkdtempSync,
  openSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeSync,
} from "node:fs";
import path from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { execa } from "execa";
import fc from "fast-check";
import { expect, test } from "vitest";
import { WorkError } from "../../../src/base/errors.js";
import { onDisk } from "../../../src/base/files/names.js";
import { settleLinks } from "../../../src/features/sysroot/settle.js";
import { Staging } from "../../../src/features/sysroot/staging.js";
import { untar } from "../../../src/features/sysroot/untar.js";
import { scratch } from "../../support/scratch.js";
import { contentsOf, smallTree, sysroots, withLatin1 } from "./tree.js";

const PAGE = 4096;
const SPARSE = [
  "--format=gnu --sparse",
  "--format=oldgnu --sparse",
  ...["0.0", "0.1", "1.0"].map((version) => `--format=pax --sparse-version=${version}`),
];

/** A file with data at the start of these pages, and holes elsewhere. */
function writeSparse(file, pages, size) {
  const descriptor = openSync(onDisk(file), "w");
  for (const page of pages) writeSync(descriptor, `page ${page}`, page * PAGE);
  closeSync(descriptor);
  truncateSync(onDisk(file), size);
}

/** What GNU tar makes of a folder. */
async function pack(folder, options) {
  const file = path.join(scratch(), "tree.tar");
  await execa("tar", ["-cf", file, "--sort=name", ...options.split(" "), "."], { cwd: folder });
  return file;
}

async function unpack(chunks, top) {
  const staging = new Staging(mkdtempSync(`${top}/`), "any.tar");
  await pipeline(
    Readable.from(chunks),
    untar(staging, (name) => name),
  );
  return settleLinks(staging).root;
}

/** Sparse files of each shape, and hard and soft links with long targets. */
function awkwardTree(pieces) {
  const root = scratch({ empty: "" });
  const long = `${"x".repeat(120)}\udce9.a`;
  const pages = Array.from({ length: pieces }, (_, index) => 2 * index + 1);
  writeSparse(`${root}/${long}`, pages, (2 * pieces + 2) * PAGE + 7);
  writeSparse(`${root}/hole`, [], 3 * PAGE);
  writeSparse(`${root}/tail`, [0, 3], 3 * PAGE + 6);
  linkSync(onDisk(`${root}/${long}`), `${root}/z-hard`);
  symlinkSync(onDisk(long), `${root}/soft`);
  linkSync(`${root}/soft`, `${root}/soft-twin`);
  return root;
}

test.each(SPARSE)(
  "sparse files and links come out of `tar %s` as they went in",
  async (options) => {
    const root = awkwardTree(70);
    const file = await pack(root, options);
    expect(statSync(file).size).toBeLessThan(100 * PAGE);
    const [bytes, top, expected] = [readFileSync(file), scratch(), contentsOf(root)];
    const property = fc.asyncProperty(fc.integer({ min: 100, max: 70_000 }), async (size) => {
      const count = Math.ceil(bytes.length / size);
      const chunks = Array.from({ length: count }, (_, at) =>
        bytes.subarray(at * size).subarray(0, size),
      );
      expect(contentsOf(await unpack(chunks, top))).toEqual(expected);
    });
    await fc.assert(property, { seed: 1, numRuns: 3 });
  },
);

test("Latin-1 names keep their bytes, from a folder and from each format", async () => {
  const source = withLatin1(smallTree());
  const { json } = sysroots();
  const { folder, digest } = await json("import", "folder", source);
  expect(contentsOf(`${folder}/usr/include`)).toEqual(contentsOf(`${source}/usr/include`));
  const ways = ["--format=ustar", "--format=pax", "--format=gnu --gzip --label=disc"];
  for (const options of [...ways, "--incremental"]) {
    expect((await json("import", "tar", await pack(source, options))).digest, options).toBe(digest);
  }
});

test.each(["v7", "oldgnu"])("short Latin-1 names keep their bytes in format %s", async (format) => {
  const root = scratch({ "folder/plain": "" });
  for (const byte of ["\udce8", "\udce9"]) writeSparse(`${root}/folder/caf${byte}`, [1], 2 * PAGE);
  symlinkSync(onDisk("folder/caf\udce9"), onDisk(`${root}/link\udce9`));
  const bytes = readFileSync(await pack(root, `--format=${format}`));
  expect(contentsOf(await unpack([bytes], scratch()))).toEqual(contentsOf(root));
});

test("a top folder may be Latin-1, and a report spells such bytes out", async () => {
  const [top, source] = [scratch(), smallTree()];
  symlinkSync(onDisk("gon\udce9"), `${source}/usr/include/link`);
  await execa("sh", ["-c", `cp -a "$0" $(printf 'caf\\351')`, source], { cwd: top });
  const { stdout, stderr } = await sysroots().run("import", "indy", top);
  expect(stdout, stderr).toContain("usr/include/link -> gon\\xe9");
});

test.each(SPARSE)("a damaged archive of `tar %s` is read or refused", async (options) => {
  const bytes = readFileSync(await pack(awkwardTree(5), options));
  const used = [...bytes.keys()].filter((at) => bytes[at] !== 0);
  const top = scratch();
  let refused = 0;
  const change = [fc.constantFrom(...used), fc.constantFrom(..."079 ,=\n\0")];
  const property = fc.asyncProperty(...change, async (at, character) => {
    const damaged = Buffer.from(bytes).fill(character, at, at + 1);
    await unpack([damaged], top).catch((error) => {
      expect(error).toBeInstanceOf(WorkError);
      refused++;
    });
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
  expect(refused).toBeGreaterThan(10);
});
