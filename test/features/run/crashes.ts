import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { scratch } from "../../support/scratch.js";
import { builtToolchain } from "../../support/toolchains.js";

const sources = path.join(import.meta.dirname, "crashes");

/** A folder with the program `crash`, its library and its module. */
export async function crashingProgram(recipe, flags, { threads = true, files = {} } = {}) {
  const cwd = scratch(files);
  cpSync(sources, cwd, { recursive: true });
  const tool = (name, ...args) =>
    execa(builtToolchain(recipe).tool(name), [...flags, "-w", ...args], { cwd });
  await tool("c++", "-fPIC", "-shared", "library.cpp", "-o", "libbox.so");
  await tool("cc", "-fPIC", "-shared", "module.c", "-o", "module.so");
  await tool("cc", "main.c", "-L.", "-lbox", ...(threads ? ["-pthread"] : []), "-o", "crash");
  return cwd;
}

/** FILE:LINE of the line that ends with this comment. */
export function placeOf(comment) {
  for (const file of ["main.c", "library.cpp", "module.c"]) {
    const lines = readFileSync(path.join(sources, file), "utf8").split("\n");
    const index = lines.findIndex((line) => line.endsWith(`// ${comment}`));
    if (index >= 0) return `${file}:${index + 1}`;
  }
  throw new Error(`no line ends with ${comment}`);
}
