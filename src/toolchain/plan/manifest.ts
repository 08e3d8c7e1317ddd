import { createHash } from "node:crypto";
import path from "node:path";
import { digestValue, type Digests } from "../../base/files/digest.js";
import { aboutPackage, packageRoot } from "../../base/locations.js";
import type { Patch } from "../../formats/patch/file.js";
import { patchFiles } from "../../recipe/components.js";
import { isShipped } from "../../recipe/locate.js";
import type { Component, Recipe } from "../../recipe/recipe.js";
import { requirementsOf } from "../../recipe/requirements.js";
import { parseTemplate } from "../../recipe/template.js";
import type { GeneratedFile } from "../files/configuration.js";
import { MANIFEST_FILE } from "../toolchain.js";
import { KEY_VERSION, type PlanInputs } from "./steps.js";
export const MANIFEST_VERSION = 1;

/** All that a toolchain is made from: a digest, version or value for each name, sorted. */
export type Inputs = Record<string, string>;

type Entry = [name: string, value: string];

export function manifestFile(inputs: Inputs): GeneratedFile {
  const text = `${JSON.stringify({ version: MANIFEST_VERSION, inputs }, null, 2)}\n`;
  return { kind: "text", place: MANIFEST_FILE, text };
}

/** `digests` is what planning has read. No name or value says where anything is on this machine. */
export function listInputs(
  recipe: Recipe,
  components: readonly Component[],
  planned: PlanInputs,
  digests: Digests,
): Inputs {
  const [own = ""] = recipe.files;
  const nameOf = (file: string): string =>
    isShipped(file)
      ? `xtc/${file.slice(packageRoot.length + 1)}`
      : `file/${path.relative(path.dirname(own), file)}`;
  const { compile, link, finished } = recipe.flags;
  const entries: Entry[] = [
    ["xtc", `${aboutPackage().version}, keys ${KEY_VERSION}`],
    ["platform", `${process.platform}-${process.arch}`],
    ["flags", [...compile, ...link, ...finished].join(" ")],
    ...(["triple", "abi", "isa"] as const).map((name): Entry => [`variable/${name}`, recipe[name]]),
    ...[...digests.files, ...digests.links].map(([file, digest]): Entry => [nameOf(file), digest]),
    ...planned.files.map((file): Entry => [`generated/${file.place}`, digestValue(file)]),
    ...components.flatMap((component) => componentEntries(recipe, component, planned, nameOf)),
  ];
  if (planned.kept) entries.push(["quick", "the saved patches' tools built some libraries"]);
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

function componentEntries(
  recipe: Recipe,
  component: Component,
  planned: PlanInputs,
  nameOf: (file: string) => string,
): Entry[] {
  const { name, action, source } = component;
  const copies = action.kind === "copy" ? action.copies : [];
  const texts = action.kind === "cmake" ? Object.values(action.options) : [];
  if (action.kind === "script") texts.push(action.script);
  const variables = texts.flatMap((text) => parseTemplate(text).names);
  const archives = recipe.sources[source?.from ?? ""]?.archives ?? [];
  const release = archives.map(({ sha256 }) => sha256.toLowerCase()).sort();
  return [
    [`component/${name}`, digestValue(definitionOf(component, nameOf))],
    ...(source ? [[`source/${source.from}`, release.join(" ")] satisfies Entry] : []),
    ...(source?.series ?? []).flatMap((series) => seriesEntries(recipe, series, planned)),
    ...copies.flatMap(({ to, digest }): Entry[] => (digest ? [[`stored/${to}`, digest]] : [])),
    ...variables.flatMap((each): Entry[] => {
      const value = recipe.variables[each];
      return value === undefined ? [] : [[`variable/${each}`, value]];
    }),
    ...requirementsOf(component).map((each): Entry => [
      `host/${each}`,
      planned.identity(each) ?? "missing",
    ]),
  ];
}

/** What the recipe says of a component, but for its patches, which have entries of their own. */
function definitionOf(component: Component, nameOf: (file: string) => string): unknown {
  const { action, source, inputs, ...rest } = component;
  const place = (text: string): string => (path.isAbsolute(text) ? nameOf(text) : text);
  return [
    [rest.for, rest.install, rest.needs, rest.requires],
    Object.entries(inputs).map(([as, file]) => [as, place(file)]),
    source && [source.from, source.paths, source.series],
    action.kind === "script" && action.script,
    action.kind === "cmake" && [place(action.project), Object.entries(action.options).sort()],
    action.kind === "copy" &&
      action.copies.map(({ from, to, digest }) => [to, digest ? "stored" : place(from)]),
  ];
}

function seriesEntries(recipe: Recipe, series: string, planned: PlanInputs): Entry[] {
  const digestOf = (patches: readonly Patch[]): string =>
    createHash("sha256")
      .update(patches.map(({ text }) => text).join(""), "latin1")
      .digest("hex");
  const edit = planned.edits.find((each) => each.series === series);
  if (edit) return [[`edit/${series}`, digestOf(edit.patches)]];
  const entries = recipe.series[series]?.entries ?? [];
  return entries.flatMap((entry, index) =>
    patchFiles(entry).map((file): Entry => [
      `patch/${series}/${index + 1}/${path.basename(file)}`,
      digestOf([planned.patch(file)]),
    ]),
  );
}
