import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { WorkError } from "../../../base/errors.js";
import { packageRoot } from "../../../base/locations.js";
import { buildCommandFor, irixRecipes, isForIrix } from "../../../irix/recipes.js";
import { HEADERS } from "../../../irix/sysroot.js";
import type { Recipe } from "../../../recipe/recipe.js";
import type { Sysroot } from "../../../recipe/sysroots.js";
import { builtToolchains } from "../../../toolchain/built/registry.js";
import { requireWhole } from "../../../toolchain/built/whole.js";
import { toolPath } from "../../../toolchain/toolchain.js";
import { factsOf, type Fact } from "./facts.js";
import { Headers } from "./headers.js";
import { measure } from "./measure.js";
import { compareSymbols, type SymbolComparison } from "./symbols.js";

const OPEN = path.join(packageRoot, "sysroots/irix");
const OVERLAY = path.join(packageRoot, "sysroots/irix-overlay/include");

/** A difference has names and numbers only, and no text of the other sysroot's files. */
export interface FactDifference {
  kind: Fact["kind"] | "symbol" | "header" | "library";
  name: string;
  open: string;
  /** This is null where the other sysroot has no such thing. */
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
  const recipes = irixRecipes().filter(({ abi }) => sysroot.abis.includes(abi));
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
  const differences: FactDifference[] = [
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
  const toolchain = builtToolchains().find(isForIrix);
  if (toolchain) return toolPath(await requireWhole(toolchain), "cc");
  throw new WorkError("not-built", "comparing takes a compiler, and no IRIX toolchain is built", {
    hint: `Run: ${buildCommandFor("n32")}`,
  });
}
