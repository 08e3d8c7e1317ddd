import path from "node:path";

const abis = { "irix-mips": "o32", "irix-mips64": "n32", "irix-mips64-n64": "n64" };

export function builtToolchain(recipe) {
  const prefix = path.join(process.env.XTC_TEST_PREFIXES, abis[recipe]);
  const triple = recipe === "irix-mips" ? "mips-sgi-irix6.5" : "mips64-sgi-irix6.5";
  return { prefix, triple, tool: (name) => path.join(prefix, "bin", `${triple}-${name}`) };
}

/** The path of the simulator's launcher. */
export function builtSimulator(recipe) {
  return path.join(process.env.XTC_TEST_PREFIXES, "sim", abis[recipe], "bin/irix-sim");
}
