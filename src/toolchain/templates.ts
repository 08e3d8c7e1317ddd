import { readFileSync } from "node:fs";
import path from "node:path";
import { packageRoot } from "../locations.js";

/** A file of templates/, with each @name@ that has a value replaced. */
export function fillTemplate(name: string, values: Record<string, string>): string {
  const text = readFileSync(path.join(packageRoot, "templates", `${name}.in`), "utf8");
  return text.replace(/@(\w+)@/g, (whole, key: string) => values[key] ?? whole);
}
