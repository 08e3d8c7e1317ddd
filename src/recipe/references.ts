import { suggest } from "../base/suggest.js";
import type { KeyPath } from "../formats/yaml/lines.js";
import { blame, type Chain } from "./chain.js";
import type { Declared } from "./components.js";
import { checkRequirement, checkVariables, requirementVariables } from "./names.js";
import type { Component } from "./recipe.js";
import type { ComponentFile, RecipeFile } from "./schema.js";
import { checkScript } from "./script.js";

/** Checks that every name by which one part of a recipe refers to another exists. */
export function checkReferences(
  chain: Chain,
  merged: RecipeFile,
  declared: readonly Declared[],
  variables: Record<string, string>,
): void {
  const checkNames = (what: string, keys: KeyPath, used: string[], valid: string[]): void => {
    const item = used.find((name) => !valid.includes(name));
    if (item === undefined) return;
    throw blame(chain, { keys, item }, `there is no ${what} "${item}"`, suggest(item, valid));
  };
  const checkText = (keys: KeyPath, text: string, extra: string[]): void => {
    checkVariables(text, [...Object.keys(variables), ...extra], (message, hint) =>
      blame(chain, { keys, item: text }, message, hint),
    );
  };

  const requirements: string[] = [];
  for (const [name, requirement] of Object.entries(merged.requires ?? {})) {
    const known = { variables: Object.keys(variables), earlier: requirements };
    checkRequirement(name, requirement, known, (...fault) => blame(chain, ...fault));
    requirements.push(name);
  }

  const names = declared.map(({ component }) => component.name);
  checkNothingNeeded(chain, merged, declared);
  for (const { component, keys } of declared) {
    const { action, source } = component;
    checkNames("component", [...keys, "needs"], component.needs, names);
    checkNames("requirement", [...keys, "requires"], component.requires, requirements);
    if (source) {
      const sources = Object.keys(merged.sources ?? {});
      checkNames("source", [...keys, "source", "from"], [source.from], sources);
    }
    if (action.kind === "script") {
      const at = [...keys, "run"];
      checkText(at, action.script, stepVariables(component));
      checkScript(action.script, variables, (message, hint) =>
        blame(chain, { keys: at }, message, hint),
      );
    }
    for (const [option, value] of Object.entries(action.kind === "cmake" ? action.options : {})) {
      checkText([...keys, "options", option], value, stepVariables(component));
    }
  }

  const files: (ComponentFile | undefined)[] = [
    merged.sysroot,
    ...Object.values(merged.components ?? {}),
  ];
  const series = [...new Set(files.flatMap((file) => file?.source?.patches ?? []))];
  for (const key of ["patches", "editPaths"] as const) {
    for (const name of Object.keys(merged[key] ?? {})) {
      checkNames("component that applies the series", [key, name], [name], series);
    }
  }
  const roles: [KeyPath, string | undefined][] = [
    [["run", "simulator"], merged.run?.simulator],
    [["run", "direct"], merged.run?.direct],
    [["runtimeTests", "component"], merged.runtimeTests?.component],
  ];
  for (const [keys, name] of roles) {
    if (name !== undefined && !turnedOff(merged).has(name))
      checkNames("component", keys, [name], names);
  }
}

/** The components that have `enabled: false`, each with the place that says so. */
function turnedOff({ sysroot, components = {} }: RecipeFile): Map<string, KeyPath> {
  const off = Object.entries(components).filter(([, { enabled }]) => enabled === false);
  return new Map<string, KeyPath>([
    ...(sysroot?.enabled === false
      ? [["sysroot", ["sysroot", "enabled"]] as [string, KeyPath]]
      : []),
    ...off.map(([name]): [string, KeyPath] => [name, ["components", name, "enabled"]]),
  ]);
}

function checkNothingNeeded(chain: Chain, merged: RecipeFile, declared: readonly Declared[]): void {
  for (const [name, keys] of turnedOff(merged)) {
    const users = declared.filter(({ component }) => component.needs.includes(name));
    if (users.length === 0) continue;
    const list = users.map(({ component }) => `"${component.name}"`).join(", ");
    throw blame(
      chain,
      { keys },
      `"${name}" is turned off, but is needed by ${list}`,
      "Turn those off too, or give them other needs.",
    );
  }
}

/** The variables that exist only while this component is being built. */
function stepVariables(component: Component): string[] {
  return [
    "out",
    "jobs",
    ...(component.source ? ["source"] : []),
    ...(component.for === "target" ? ["toolchain"] : []),
    ...Object.keys(component.inputs).map((name) => `inputs.${name}`),
    ...component.needs.map((name) => `needs.${name}`),
    ...component.requires.flatMap(requirementVariables),
  ];
}
