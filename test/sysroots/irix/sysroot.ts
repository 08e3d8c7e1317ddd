import { readdirSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { builtToolchain } from "../../support/toolchains.js";

export const sysrootSource = fileURLToPath(new URL("../../../sysroots/irix", import.meta.url));

export const targets = [
  { abi: "o32", recipe: "irix-mips", libraries: "usr/lib", startFiles: "usr/lib" },
  { abi: "n32", recipe: "irix-mips64", libraries: "usr/lib32", startFiles: "usr/lib32/mips3" },
  { abi: "n64", recipe: "irix-mips64-n64", libraries: "usr/lib64", startFiles: "usr/lib64/mips3" },
];

export const headers = readdirSync(path.join(sysrootSource, "include"), { recursive: true })
  .map(String)
  .filter((name) => name.endsWith(".h"));

/** Those for C. */
export const publicHeaders = headers.filter((name) => !/^internal|(asm|regdef)\.h$/.test(name));

export const includes = (names) => names.map((name) => `#include <${name}>\n`).join("");

export const installed = (recipe, ...parts) =>
  path.join(builtToolchain(recipe).prefix, "sysroot", ...parts);

/** Parses with the sysroot's headers alone: no overlay, no libc++ and none of clang's own. */
export function parse(recipe, args, options = {}) {
  const bare = ["-nostdinc", "-I", installed(recipe, "usr/include"), "-fsyntax-only"];
  return execa(builtToolchain(recipe).tool("cc"), [...bare, ...args], {
    reject: false,
    ...options,
  });
}

/** The compiler's complaints about `source`; empty when it has none. */
export async function diagnose(recipe, source, flags = []) {
  const result = await parse(recipe, ["-xc", ...flags, "-"], { input: source });
  return result.failed ? result.stderr || result.message : result.stderr;
}

/** The symbols that `file` defines, by name. */
export async function definitions(recipe, file, table = "--dyn-syms") {
  const { stdout } = await execa(builtToolchain(recipe).tool("readelf"), [table, "--wide", file]);
  const rows = stdout.matchAll(/^ *\d+: \w+ +\d+ (\w+) +(?:GLOBAL|WEAK) .* (\S+) (\S+)$/gm);
  return new Map(
    [...rows].filter(([, , section]) => section !== "UND").map(([, type, , name]) => [name, type]),
  );
}
