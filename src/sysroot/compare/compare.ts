import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { usesRld } from "../../check/check.js";
import { WorkError } from "../../errors/errors.js";
import { packageRoot } from "../../locations.js";
import { loadRecipe, selectRecipe, shippedTargets } from "../../recipe/load.js";
import type { Recipe } from "../../recipe/recipe.js";
import { builtToolchains } from "../../toolchain/registry.js";
import { toolPath } from "../../toolchain/toolchain.js";
import { requireWhole } from "../../toolchain/whole.js";
import { HEADERS } from "../irix.js";
import type { Sysroot } from "../store.js";
import { factsOf, type Fact } from "./facts.js";
import { Headers } from "./headers.js";
import { measure } from "./measure.js";
import { compareSymbols, type SymbolComparison } from "./symbols.js";

const OPEN = path.join(packageRoot, "sysroots/irix");
const OVERLAY = path.join(packageRoot, "sysroots/irix-overlay/include");

/** Names and numbers only: no text of the other sysroot's files. */
export interface Difference {
  kind: Fact["kind"] | "symbol" | "header" | "library";
  name: string;
  open: string;
  /** Null where the other sysroot has no such thing. */
  other: string | null;
}

export interface Comparison {
  version: 1;
  sysroot: string;
  evidence: "static";
  abis: ({ abi: string } & SymbolComparison)[];
}

/** Holds all that the open sysroot says of each ABI against what another sysroot says. */
export async function compareSysroot(sysroot: Sysroot, signal: AbortSignal): Promise<Comparison> {
  const compiler = await anyCompiler();
  const recipes = shippedTargets()
    .map((name) => loadRecipe(selectRecipe(name)))
    .filter((recipe) => usesRld(recipe) && sysroot.abis.includes(recipe.abi));
  const abis = [];
  for (const recipe of recipes) {
    const open = (...folders: string[]): Headers =>
      new Headers(compiler, flagsFor(recipe, folders), signal);
    const headers = await compareHeaders(open, path.join(sysroot.folder, HEADERS));
    const symbols = compareSymbols(path.join(OPEN, "symbols"), sysroot.folder, recipe.abi);
    abis.push({
      abi: recipe.abi,
      compared: headers.compared + symbols.compared,
      differences: [...headers.differences, ...symbols.differences],
      unlisted: symbols.unlisted,
    });
  }
  return { version: 1, sysroot: sysroot.name, evidence: "static", abis };
}

/** The facts come from the open headers alone, and are measured under the overlay on both sides. */
async function compareHeaders(
  open: (...folders: string[]) => Headers,
  theirFolder: string,
): Promise<Pick<SymbolComparison, "compared" | "differences">> {
  const ourFolder = path.join(OPEN, "include");
  const names = readdirSync(ourFolder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".h") && !name.startsWith("internal/"))
    .sort();
  const facts = await factsOf(open(ourFolder), names);
  const ours = await measure(open(OVERLAY, ourFolder), names, facts);
  const present = names.filter((name) => existsSync(path.join(theirFolder, name)));
  const usable = await open(OVERLAY, theirFolder).usable(present);
  const theirs = await measure(open(OVERLAY, theirFolder), usable, [...ours.keys()]);
  const differences: Difference[] = [
    ...names
      .filter((name) => !usable.includes(name))
      .map((name) => ({
        kind: "header" as const,
        name,
        open: "present",
        other: present.includes(name) ? "does not compile" : null,
      })),
    ...[...ours]
      .filter(([fact, value]) => theirs.get(fact) !== value)
      .map(([fact, value]) => ({
        kind: fact.kind,
        name: fact.name,
        open: value,
        other: theirs.get(fact) ?? null,
      })),
  ];
  return { compared: names.length + ours.size, differences };
}

function flagsFor({ triple, flags }: Recipe, folders: readonly string[]): string[] {
  // As the driver has it: clang's own headers come first.
  const search = folders.flatMap((folder) => ["-idirafter", folder]);
  return ["--no-default-config", `--target=${triple}`, ...flags.compile, "-nostdlibinc", ...search];
}

/** Every IRIX toolchain has the same clang. */
async function anyCompiler(): Promise<string> {
  const toolchain = builtToolchains().find(usesRld);
  if (toolchain) return toolPath(await requireWhole(toolchain), "cc");
  throw new WorkError("comparing takes a compiler, and no IRIX toolchain is built", {
    hint: "Run: xtc build irix-mips64",
  });
}
