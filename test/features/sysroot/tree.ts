import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { linkTarget, listFolder, onDisk } from "../../../src/base/files/names.js";
import { scratch, writeFiles } from "../../support/scratch.js";
import { builtToolchain } from "../../support/toolchains.js";
import { xtc } from "../../support/xtc.js";
import { writeImitation } from "../../sysroots/overlay/imitation.js";

const headers = ["stdio.h", "standards.h", "sgidefs.h"].map((name) => `usr/include/${name}`);
const libraries = ["mips3/crt1.o", "mips3/crtn.o", "libc.so"].map((name) => `usr/lib32/${name}`);

/** The least that passes for an n32 system, and more. Each file holds its own name. */
export function smallTree(files = {}, links = {}) {
  const names = [...headers, ...libraries, "lib32/libm.so.1"];
  const root = scratch({
    ...Object.fromEntries(names.map((name) => [name, `<${name}>`])),
    ...files,
  });
  for (const [link, target] of Object.entries({
    "usr/lib32/libm.so": "/lib32/libm.so.1",
    ...links,
  })) {
    mkdirSync(path.dirname(path.join(root, link)), { recursive: true });
    symlinkSync(target, path.join(root, link));
  }
  return root;
}

/** Adds names and targets in Latin-1, short and long. Each pair differs only in such a byte. */
export function withLatin1(root) {
  const at = (name) => onDisk(path.join(root, "usr/include", name));
  for (const byte of ["\udce9", "\udce8", "\udc81"]) {
    const long = `${byte.repeat(60)}/${"long".repeat(20)}${byte}.h`;
    mkdirSync(at(path.dirname(long)));
    for (const name of [`caf${byte}.h`, long]) writeFileSync(at(name), `${byte.charCodeAt(0)}`);
    symlinkSync(onDisk(`caf${byte}.h`), at(`link${byte}`));
  }
  writeFileSync(at("caf\ufffd.h"), "a true U+FFFD");
  writeFileSync(at("café.h"), "UTF-8");
  return root;
}

/** The open sysroot of n32, or its libraries under headers that have the traps of a release. */
export function workingTree(release, files = {}) {
  const root = scratch();
  cpSync(path.join(builtToolchain("irix-mips64").prefix, "sysroot"), root, {
    recursive: true,
    verbatimSymlinks: true,
    filter: (file) => release === "open" || !file.endsWith("usr/include"),
  });
  if (release !== "open") writeImitation(root, release);
  writeFiles(root, files);
  return root;
}

/** Each file's text, and each link's "-> target". */
export function contentsOf(root, folder = "") {
  const entries = listFolder(path.join(root, folder)).flatMap(({ name: last, kind }) => {
    const name = path.join(folder, last);
    if (kind.isDirectory()) return Object.entries(contentsOf(root, name));
    const file = path.join(root, name);
    return [
      [name, kind.isSymbolicLink() ? `-> ${linkTarget(file)}` : readFileSync(onDisk(file), "utf8")],
    ];
  });
  return Object.fromEntries(entries);
}

/** `xtc sysroot`, in an XTC_HOME of its own. */
export function sysroots(home = scratch()) {
  const run = (...args) => xtc(["sysroot", ...args], { env: { XTC_HOME: home } });
  const json = async (...args) => {
    const { stdout, stderr, failed } = await run(...args, "--json");
    if (failed) throw new Error(stderr);
    return JSON.parse(stdout);
  };
  return { home, run, json };
}
