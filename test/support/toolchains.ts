import path from "node:path";
import { inject } from "vitest";

export const recipes = ["irix-mips", "irix-mips64", "irix-mips64-n64"];

/** One of the real toolchains, which global-setup.ts built. */
export function builtToolchain(recipe) {
  const { prefix, triple } = built(recipe);
  return { prefix, triple, tool: (name) => path.join(prefix, "bin", `${triple}-${name}`) };
}

/** The path of the simulator's launcher. */
export function builtSimulator(recipe) {
  return path.join(built(recipe).simulator, "bin/irix-sim");
}

function built(recipe) {
  const dev = process.env.XTC_TEST_PREFIXES;
  if (!dev) return inject("toolchains")[recipe];
  const abi = { "irix-mips": "o32", "irix-mips64": "n32", "irix-mips64-n64": "n64" }[recipe];
  const triple = abi === "o32" ? "mips-sgi-irix6.5" : "mips64-sgi-irix6.5";
  return { prefix: path.join(dev, abi), triple, simulator: path.join(dev, "sim", abi) };
}
