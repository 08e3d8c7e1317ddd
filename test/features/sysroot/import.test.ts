import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { gzipSync } from "node:zlib";
import { execa } from "execa";
import fc from "fast-check";
import { Header } from "tar";
import { expect, test } from "vitest";
import { WorkError } from "../../../src/base/errors.js";
import { settleLinks } from "../../../src/features/sysroot/settle.js";
import { Staging } from "../../../src/features/sysroot/staging.js";
import { untar } from "../../../src/features/sysroot/untar.js";
import { scratch } from "../../support/scratch.js";
import { contentsOf, smallTree, sysroots } from "./tree.js";

/** A tar file of entries without content, made header by header so that it can say anything. */
function archive(...entries) {
  const blocks = entries.map((entry) => {
    const header = new Header({ size: 0, mode: 0o644, type: "File", ...entry });
    header.encode();
    return header.block;
  });
  return Buffer.concat([...blocks, Buffer.alloc(1024)]);
}

test("links stay links and stay inside, and dangling ones are reported", async () => {
  const links = {
    "usr/lib32/up.so": "../../../../lib32/libm.so.1",
    "usr/lib32/near.so": "libm.so",
    "usr/include/Xm": "/usr/Motif-1.2/include/Xm",
    "usr/include/passwd": "/etc/passwd",
    "usr/include/loop": "loop",
  };
  const source = smallTree(
    { "usr/Motif-1.2/include/Xm/Xm.h": "motif", "usr/lib32/text.so": "libc.so\r\n" },
    links,
  );
  const before = contentsOf(source);
  const { folder, dangling, restored, abis } = await sysroots().json("import", "indy", source);
  expect(contentsOf(folder)).toMatchObject({
    "usr/lib32/libm.so": "-> ../../lib32/libm.so.1",
    "usr/lib32/up.so": "-> ../../lib32/libm.so.1",
    "usr/lib32/near.so": "-> libm.so",
    "usr/lib32/text.so": "-> libc.so",
    "usr/include/passwd": "-> ../../etc/passwd",
  });
  expect(readFileSync(`${folder}/usr/include/Xm/Xm.h`, "utf8")).toBe("motif");
  expect(dangling.map((link) => link.path).sort()).toEqual([
    "usr/include/loop",
    "usr/include/passwd",
  ]);
  expect([restored.length, abis]).toEqual([1, ["n32"]]);
  expect(contentsOf(source)).toEqual(before);
});

test("a folder, and tar files of any make and with any top folder, give one digest", async () => {
  const source = smallTree({ "usr/include/Foo.h": "upper", "usr/include/foo.h": "lower" });
  await execa("ln", [`${source}/usr/include/foo.h`, `${source}/usr/include/hard.h`]);
  const { json } = sysroots();
  const { digest } = await json("import", "folder", source);
  const ways = [
    ["--format=v7", "usr", "lib32"],
    ["--format=pax", "--gzip", "."],
    ["--absolute-names", "--transform=s,^,/,S", "usr", "lib32"],
    ["-C", "..", path.basename(source)],
  ];
  for (const way of ways) {
    const file = path.join(scratch(), "IRIX.TAR");
    await execa("tar", ["-cf", file, ...way], { cwd: source });
    expect((await json("import", "archive", file)).digest, way.join(" ")).toBe(digest);
  }
});

test("list, path and remove follow an import, and --replace replaces it", async () => {
  const { json, run } = sysroots();
  const first = await json("import", "indy", smallTree());
  const second = await json("import", "indy", smallTree({ "usr/include/new.h": "" }), "--replace");
  expect([first.outcome, second.outcome]).toEqual(["added", "replaced"]);
  expect(second.digest).not.toBe(first.digest);
  expect(existsSync(first.folder)).toBe(false);
  expect((await run("path", "indy")).stdout).toBe(second.folder);
  expect((await run("list")).stdout).toMatch(/^indy +n32 +imported/m);
  expect((await run("path", "indi")).stderr).toContain('Did you mean "indy"');
  await run("remove", "indy");
  expect(await json("list")).toEqual({ sysroots: [] });
});

test("the same files are no change, and other files, or edited ones, need --replace", async () => {
  const { json, run, home } = sysroots();
  const { folder } = await json("import", "indy", smallTree());
  expect((await run("import", "indy", smallTree())).stdout).toContain("No change");
  writeFileSync(`${folder}/usr/include/stdio.h`, "edited");
  const before = contentsOf(`${home}/sysroots`);
  for (const source of [smallTree({ "usr/include/new.h": "" }), smallTree()]) {
    const { exitCode, stderr } = await run("import", "indy", source);
    expect([exitCode, stderr]).toEqual([2, expect.stringMatching(/"indy" already[^]*--replace/)]);
    expect(contentsOf(`${home}/sysroots`)).toEqual(before);
  }
  await json("import", "indy", smallTree(), "--replace");
  expect(readFileSync(`${folder}/usr/include/stdio.h`, "utf8")).toBe("<usr/include/stdio.h>");
});

test("a source that is, holds or lies in its destination is refused", async () => {
  const { json, run, home } = sysroots(path.join(smallTree(), "home"));
  const { folder } = await json("import", "indy", smallTree());
  const link = path.join(scratch(), "link");
  symlinkSync(folder, link);
  const before = contentsOf(`${home}/sysroots`);
  for (const source of [link, path.dirname(folder), path.dirname(home)]) {
    const { exitCode, stderr } = await run("import", "indy", source, "--replace");
    expect([exitCode, stderr]).toEqual([2, expect.stringMatching(/would be (stored|copied)/)]);
  }
  expect(contentsOf(`${home}/sysroots`)).toEqual(before);
  await json("import", "copy", folder);
});

test("a user's files in a sysroot's folder outlast a failure, an import and a removal", async () => {
  const { json, run, home } = sysroots(scratch({ "sysroots/indy/notes": "mine" }));
  expect((await run("import", "indy", scratch())).exitCode).toBe(1);
  await json("import", "indy", smallTree());
  await run("remove", "indy");
  expect(contentsOf(`${home}/sysroots`)).toEqual({ "indy/notes": "mine" });
});

test("a record of format 1 opens, and a later format is refused", async () => {
  const digest = "ab".repeat(32);
  const record = (version) =>
    JSON.stringify({ version, digest, host: "octane", abis: ["o32", "n32"] });
  const home = scratch({
    "sysroots/old/sysroot.json": record(1),
    [`sysroots/old/${digest.slice(0, 16)}/usr/include/stdio.h`]: "",
    "sysroots/new/sysroot.json": record(2),
  });
  const { run } = sysroots(home);
  expect((await run("path", "old")).stdout).toBe(`${home}/sysroots/old/${digest.slice(0, 16)}`);
  expect((await run("path", "new")).stderr).toContain("a newer xtc wrote this");
  expect((await run("import", "new", smallTree(), "--replace")).stderr).toContain("a newer xtc");
});

test.each([
  [
    "..",
    (outside) => archive({ path: `../../../../../../..${outside}/file` }),
    "leads out of the tree",
  ],
  [
    "a link, then a file below it",
    (outside) =>
      archive({ path: "usr", type: "SymbolicLink", linkpath: outside }, { path: "usr/file" }),
    "entries below the link usr",
  ],
  [
    "a file, then a link in place of its folder",
    (outside) =>
      archive({ path: "usr/file" }, { path: "usr", type: "SymbolicLink", linkpath: outside }),
    "both a folder and a link",
  ],
  [
    "a link, then a file of its name",
    (outside) =>
      archive({ path: "a", type: "SymbolicLink", linkpath: `${outside}/file` }, { path: "a" }),
    "no IRIX development headers",
  ],
  [
    "a hard link out",
    () => archive({ path: "a", type: "Link", linkpath: "../../x" }),
    "leads out of the tree",
  ],
  ["no end", () => archive({ path: "a" }).subarray(0, 512), "cut short"],
  ["half a file", () => archive({ path: "a", size: 5000 }), "not a whole tar file"],
  ["too much", () => archive({ path: "a", size: 8.5e9 }), "at most 8 GB"],
  ["half a gzip stream", () => gzipSync(archive({ path: "a" })).subarray(0, 40), "gzip: "],
  ["HTML", () => Buffer.from("<html>".repeat(200)), "Give a folder, a .tar or a .tar.gz"],
  ["nothing", () => Buffer.of(), "not a whole tar file"],
])("an archive with %s is refused, and the old sysroot stays", async (_, make, message) => {
  const { json, run } = sysroots();
  const { folder } = await json("import", "indy", smallTree());
  const [outside, file] = [scratch(), path.join(scratch(), "bad.tar")];
  writeFileSync(file, make(outside));
  const { stderr, exitCode } = await run("import", "indy", file);
  expect([stderr, exitCode]).toEqual([expect.stringContaining(message), 1]);
  expect(stderr).toContain(file);
  expect(readdirSync(outside)).toEqual([]);
  expect((await run("path", "indy")).stdout).toBe(folder);
  expect(readdirSync(path.dirname(folder))).toHaveLength(2);
});

test.each(["../up", "open", "two words"])("the name %j is refused", async (name) => {
  const { stderr, exitCode } = await sysroots().run("import", name, smallTree());
  expect([stderr, exitCode]).toEqual([expect.stringContaining("cannot be called"), 2]);
});

test("headers without start files name what is missing, and the products", async () => {
  const source = smallTree();
  await execa("rm", ["-r", `${source}/usr/lib32/mips3`]);
  const { stderr } = await sysroots().run("import", "indy", source);
  expect(stderr).toMatch(/n32 lacks crt1.o, crtn.o;[^]*dev.sw.lib/);
});

test("where the file system folds case, two names that differ only in it are both named", () => {
  const staging = new Staging(scratch(), "indy.tar", true);
  staging.addFile("usr/include/Foo.h", 0);
  expect(() => staging.addFile("usr/include/foo.h", 0)).toThrow(
    "usr/include/Foo.h and usr/include/foo.h",
  );
});

test("whatever an archive holds, it is refused or no link leads out", async () => {
  const top = scratch();
  const name = fc.array(fc.constantFrom("a", "b", "c"), { minLength: 1, maxLength: 2 });
  const target = fc.array(fc.constantFrom("a", "b", "c", "..", ".", ""), {
    minLength: 1,
    maxLength: 5,
  });
  const entry = fc
    .tuple(name, fc.constantFrom("File", "Directory", "SymbolicLink", "SymbolicLink"), target)
    .map(([place, type, to]) => ({
      path: place.join("/"),
      type,
      ...(type === "SymbolicLink" && { linkpath: to.join("/") || "/" }),
    }));
  let resolved = 0;
  const property = fc.asyncProperty(fc.array(entry, { maxLength: 5 }), async (entries) => {
    const staging = new Staging(mkdtempSync(`${top}/`), "any.tar");
    try {
      await pipeline(
        Readable.from([archive(...entries)]),
        untar(staging, (place) => place),
      );
    } catch (error) {
      return void expect(error).toBeInstanceOf(WorkError);
    }
    const { root, tree, dangling } = settleLinks(staging);
    for (const [place, { kind }] of tree) {
      const file = path.join(root, place);
      if (kind !== "link") continue;
      expect(existsSync(file), place).toBe(!dangling.some((link) => link.path === place));
      if (!existsSync(file)) continue;
      expect(path.relative(root, realpathSync.native(file))).not.toMatch(/^\.\./);
      resolved++;
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
  expect(resolved).toBeGreaterThan(100);
});
