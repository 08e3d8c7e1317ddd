import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { digestPath, digestValue } from "../../base/files/digest.js";
import { replaceFile } from "../../base/files/durable.js";
import { packageRoot } from "../../base/locations.js";
import { isSound } from "../../engine/store/entry.js";
import { areaPath, entryName } from "../../engine/store/layout.js";
import { parseJson } from "../../formats/json.js";

export const TOOLS_RECIPE = path.join(packageRoot, "bitcode/tools.yaml");

const TOOLS = ["trace", "analyse"] as const;
type ToolName = (typeof TOOLS)[number];

export interface Tool {
  program: string;
  /** The folder of the LLVM that it was built against. */
  llvm: string;
}

/** Spares each command the loading of a recipe, which takes as long as a query. */
const shortcutSchema = z.object({ sources: z.string(), entry: z.string(), llvm: z.string() });
type Shortcut = z.infer<typeof shortcutSchema>;

/** One of the programs of bitcode/, which is built if need be. */
export async function findTool(name: ToolName, signal: AbortSignal): Promise<Tool> {
  const sources = digestValue(
    [TOOLS_RECIPE, path.join(packageRoot, "bitcode", name)].map(digestPath),
  );
  const toolOf = ({ entry, llvm }: Shortcut): Tool => ({
    program: areaPath("store", `${entry}/libexec/xtc-${name}`),
    llvm,
  });
  const known = readShortcut(name);
  if (known?.sources === sources && isSound(known.entry) && existsSync(known.llvm)) {
    return toolOf(known);
  }
  const built = { sources, ...(await build(name, signal)) };
  replaceFile(shortcutFile(name), JSON.stringify(built));
  return toolOf(built);
}

/** The store's folders that hold them. */
export function toolEntries(): string[] {
  return TOOLS.flatMap((name) => readShortcut(name)?.entry ?? []);
}

async function build(name: ToolName, signal: AbortSignal): Promise<Omit<Shortcut, "sources">> {
  const { loadRecipe } = await import("../../recipe/load.js");
  const { selectRecipe } = await import("../../recipe/selection.js");
  const { buildComponent, demandFor } = await import("../../toolchain/built/build.js");
  const { requirementValue } = await import("../../engine/requirements/find.js");
  const recipe = loadRecipe(selectRecipe(TOOLS_RECIPE));
  const entry = entryName(await buildComponent(recipe, name, { signal }));
  return {
    entry,
    llvm: requirementValue(await demandFor(recipe, name, ["llvm"]), "host.llvm.root"),
  };
}

function shortcutFile(name: ToolName): string {
  return areaPath("bin", `${name}.json`);
}

function readShortcut(name: ToolName): Shortcut | undefined {
  const file = shortcutFile(name);
  return existsSync(file) ? parseJson(readFileSync(file, "utf8"), shortcutSchema) : undefined;
}
