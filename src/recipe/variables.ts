import { UsageError } from "../base/errors.js";
import { suggest } from "../base/suggest.js";
import type { KeyPath } from "../formats/yaml/lines.js";
import type { Chain, ChainFile } from "./chain.js";
import { unknownVariable } from "./names.js";
import { expand } from "./template.js";

/** Keys of a recipe that are variables too, so that `${isa}` and `--set isa=mips4` work. */
const VARIABLE_KEYS = ["triple", "abi", "isa", "prefix"] as const;

/** Names that a step fills in when it runs. */
export const STEP_VARIABLES = ["out", "jobs", "source", "toolchain"] as const;

const MAX_VALUE_LENGTH = 64 * 1024;

export interface Definition {
  text: string;
  layer: Pick<ChainFile, "errorAt">;
  keys: KeyPath;
}

/** The final value of every variable. The nearest file wins, and `--set` wins over all. */
export function resolveVariables(
  chain: Chain,
  settings: Record<string, string>,
): Record<string, string> {
  const definitions = collectDefinitions(chain);
  for (const name of Object.keys(settings)) {
    if (definitions.has(name)) continue;
    throw new UsageError("unknown-name", `--set: ${chain[0].file} has no variable "${name}"`, {
      hint: suggest(name, [...definitions.keys()]),
    });
  }
  return evaluateVariables(definitions, settings);
}

/** Expands each definition. `given` has final values, which win over a definition. */
export function evaluateVariables(
  definitions: ReadonlyMap<string, Definition>,
  given: Record<string, string>,
): Record<string, string> {
  const values = new Map(Object.entries(given));
  const names = [...new Set([...definitions.keys(), ...values.keys()])];
  const evaluate = (name: string, trail: string[]): string | undefined => {
    const definition = definitions.get(name);
    if (values.has(name) || !definition) return values.get(name);
    const { text, layer, keys } = definition;
    if (trail.includes(name)) {
      throw layer.errorAt(keys, `variables form a cycle: ${[...trail, name].join(" -> ")}`);
    }
    const value = expand(text, (used) => {
      const found = evaluate(used, [...trail, name]);
      if (found !== undefined) return found;
      throw layer.errorAt(keys, unknownVariable(used), suggest(used, names));
    });
    if (value.length > MAX_VALUE_LENGTH) {
      throw layer.errorAt(keys, `"${name}" is longer than the limit of 64 KiB`);
    }
    values.set(name, value);
    return value;
  };
  return Object.fromEntries(names.map((name) => [name, evaluate(name, []) ?? ""]));
}

function collectDefinitions(chain: Chain): Map<string, Definition> {
  const definitions = new Map<string, Definition>();
  for (const layer of chain.toReversed()) {
    for (const name of VARIABLE_KEYS) {
      const text = layer.value[name];
      if (text !== undefined) definitions.set(name, { text, layer, keys: [name] });
    }
    for (const [name, value] of Object.entries(layer.value.vars ?? {})) {
      const keys = ["vars", name];
      if (VARIABLE_KEYS.some((key) => key === name)) {
        throw layer.errorAt(keys, `"${name}" is a key of its own`, "Move it out of `vars`.");
      }
      if (STEP_VARIABLES.some((key) => key === name)) {
        throw layer.errorAt(keys, `xtc itself sets "${name}" for each step`, "Pick another name.");
      }
      definitions.set(name, { text: String(value), layer, keys });
    }
  }
  return definitions;
}
