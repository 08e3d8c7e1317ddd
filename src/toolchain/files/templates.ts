import { readFileSync } from "node:fs";
import path from "node:path";
import { packageRoot } from "../../base/locations.js";

/** Reads a template, and replaces each @name@ in it that has a value. */
export function fillTemplate(name: string, values: Record<string, string>): string {
  const folder = name.endsWith(".cmake") ? "cmake" : "toolchains/templates";
  const text = readFileSync(path.join(packageRoot, folder, `${name}.in`), "utf8");
  return fillIn(text, values);
}

export function fillIn(text: string, values: Record<string, string>): string {
  return text.replace(/@(\w+)@/g, (whole, key: string) => values[key] ?? whole);
}
