import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { suggest } from "../base/suggest.js";
import type { KeyPath } from "../formats/yaml/lines.js";
import { blame, type Chain } from "./chain.js";
import type { Action, Component, ComponentSource } from "./recipe.js";
import type { ComponentFile, RecipeFile } from "./schema.js";

/** A component, and where the recipe states it. */
export interface Declared {
  component: Component;
  keys: KeyPath;
}

/** Gathers `sysroot`, `shims`, `components` and `steps`, which all become components. */
export function declareComponents(chain: Chain, merged: RecipeFile, triple: string): Declared[] {
  const declared: Declared[] = [];
  const add = (component: Component, keys: KeyPath): void => {
    if (declared.some((other) => other.component.name === component.name)) {
      throw blame(chain, { keys }, `the name "${component.name}" is taken`, "Pick another name.");
    }
    declared.push({ component, keys });
  };
  const declare = (name: string, file: ComponentFile, keys: KeyPath): void => {
    if (file.enabled === false) {
      requireInherited(chain, keys);
      return;
    }
    const component: Component = {
      name,
      for: file.for ?? "target",
      install: file.install ?? true,
      needs: [...new Set(file.needs)],
      requires: [...new Set(file.requires)],
      inputs: file.inputs ?? {},
      source: file.source && sourceOf(file.source, merged),
      action: actionOf(file, (message, hint) => blame(chain, { keys }, message, hint)),
    };
    add(component, keys);
  };

  const isOn = (name: string): boolean => merged.components?.[name]?.enabled !== false;
  if (merged.sysroot && isOn("sysroot")) declare("sysroot", merged.sysroot, ["sysroot"]);
  if (merged.shims && isOn("shims")) add(shimsComponent(merged.shims, triple), ["shims"]);
  for (const [name, file] of Object.entries(merged.components ?? {})) {
    const isReplaced = file === merged.fromSource?.components?.[name];
    declare(name, file, [...(isReplaced ? ["fromSource"] : []), "components", name]);
  }
  for (const [name, file] of Object.entries(merged.steps ?? {})) {
    const installed = declared.filter(({ component }) => component.install);
    const needs = installed.map(({ component }) => component.name);
    declare(name, { ...file, needs }, ["steps", name]);
  }
  return declared;
}

/** Turning off what no recipe has defined is a misspelling, and would change nothing. */
function requireInherited(chain: Chain, keys: KeyPath): void {
  const [group, name] = keys.slice(-2);
  if ((group !== "components" && group !== "steps") || typeof name !== "string") return;
  const stated = chain.flatMap(({ value }) => {
    const { sysroot, shims, fromSource, components, steps = {} } = value;
    const groups = [{ sysroot, shims }, fromSource?.components ?? {}, components ?? {}];
    return (group === "steps" ? [steps] : groups).flatMap((each) =>
      Object.entries<object | undefined>(each),
    );
  });
  const isDefinition = (file = {}): boolean => Object.keys(file).some((key) => key !== "enabled");
  const defined = [...new Set(stated.filter(([, file]) => isDefinition(file)).map(([key]) => key))];
  if (defined.includes(name)) return;
  const what = group === "steps" ? "step" : "component";
  throw blame(chain, { keys }, `there is no ${what} "${name}" to turn off`, suggest(name, defined));
}

/** Sorts components so that each follows those that it needs. */
export function orderComponents(chain: Chain, declared: readonly Declared[]): Component[] {
  const ordered = new Set<Component>();
  const visit = ({ component, keys }: Declared, trail: string[]): void => {
    if (ordered.has(component)) return;
    const names = [...trail, component.name];
    if (trail.includes(component.name)) {
      const message = `components form a cycle: ${names.join(" -> ")}`;
      throw blame(chain, { keys: [...keys, "needs"] }, message);
    }
    for (const other of declared) {
      if (component.needs.includes(other.component.name)) visit(other, names);
    }
    ordered.add(component);
  };
  for (const each of declared) visit(each, []);
  return [...ordered];
}

function shimsComponent(folders: string[], triple: string): Component {
  return {
    name: "shims",
    for: "target",
    install: true,
    needs: [],
    requires: [],
    inputs: {},
    action: { kind: "copy", copies: folders.map((from) => ({ from, to: `${triple}/include` })) },
  };
}

function sourceOf(
  { from = "", paths = [], patches = [] }: NonNullable<ComponentFile["source"]>,
  merged: RecipeFile,
): ComponentSource {
  const listed = patches.flatMap((series) => merged.patches?.[series] ?? []);
  return { from, paths, series: patches, patches: listed.flatMap(patchFiles) };
}

export function patchFiles(fileOrFolder: string): string[] {
  if (!statSync(fileOrFolder).isDirectory()) return [fileOrFolder];
  const names = readdirSync(fileOrFolder).filter((name) => /^[^.].*\.patch$/i.test(name));
  return names.sort().map((name) => path.join(fileOrFolder, name));
}

function actionOf(file: ComponentFile, fail: (message: string, hint: string) => Error): Action {
  const actions: Action[] = [];
  const options = Object.fromEntries(
    Object.entries(file.options ?? {}).map(([key, value]) => [key, String(value)]),
  );
  for (const project of [file.cmake, file.source?.cmake]) {
    if (project !== undefined) actions.push({ kind: "cmake", project, options });
  }
  if (file.run !== undefined) actions.push({ kind: "script", script: file.run });
  if (file.copy) {
    const copies = Object.entries(file.copy).map(([to, from]) => ({ from, to }));
    actions.push({ kind: "copy", copies });
  }
  const [action] = actions;
  if (!action || actions.length > 1) {
    throw fail(
      `this has ${actions.length} ways to be built, and needs exactly one`,
      "Give one of cmake, source.cmake, run and copy. To change an inherited one, check the name.",
    );
  }
  if (file.options && action.kind !== "cmake") {
    throw fail('"options" are CMake variables, but this is no CMake project', "Remove them.");
  }
  return action;
}
