import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { refuseOutputInFolder, refuseOutputInTrees } from "../../base/files/overlap.js";
import { patchFiles } from "../../recipe/components.js";
import type { Component, Recipe } from "../../recipe/recipe.js";
import { seriesOf } from "../edits/place.js";
import { filesInFlags } from "./flags.js";
import { refuseOutputOnOwnFiles } from "./own.js";

/** Refuses an output on anything that xtc reads in order to build and use these recipes. */
export function refuseOutputOnRecipes(
  option: string,
  output: string,
  recipes: readonly Recipe[],
): void {
  refuseOutputInTrees(option, output, [...new Set(recipes.flatMap(inputsOf))]);
  refuseOutputOnOwnFiles(option, output);
  // A folder of patches may hold other files too. Only a patch would join the series.
  if (/\.patch$/i.test(output)) refuseOutputInFolder(option, output, recipes.flatMap(patchFolders));
}

function inputsOf(recipe: Recipe): string[] {
  const { files, series, sources, requires, cmake, components, flags } = recipe;
  const named = [
    ...Object.values(sources).flatMap(({ archives }) => archives.flatMap(({ mirrors }) => mirrors)),
    ...Object.values(requires).flatMap(({ file, program }) => file ?? program ?? []),
    ...components.flatMap(componentInputs),
    cmake.platform ?? "",
  ];
  return [
    ...files,
    ...Object.values(series).flatMap(({ entries }) => entries.flatMap(patchFiles)),
    ...seriesOf(recipe).map(({ tree }) => tree),
    // The rest are URLs, programs on PATH, and places within a source.
    ...named.filter((place) => path.isAbsolute(place)),
    ...filesInFlags([...flags.compile, ...flags.link, ...flags.finished], "."),
  ];
}

function componentInputs({ inputs, action }: Component): string[] {
  return [
    ...Object.values(inputs),
    ...(action.kind === "cmake" ? [action.project] : []),
    ...(action.kind === "copy" ? action.copies.map(({ from }) => from) : []),
  ];
}

function patchFolders({ series }: Recipe): string[] {
  const entries = Object.values(series).flatMap((each) => each.entries);
  return entries.filter((entry) => existsSync(entry) && statSync(entry).isDirectory());
}
