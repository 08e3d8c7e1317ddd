import { existsSync } from "node:fs";
import path from "node:path";
import { suggest } from "../errors/suggest.js";
import { hostVariables } from "../recipe/references.js";
import { checkScript } from "../recipe/script.js";
import { parseTemplate } from "../recipe/template.js";
import { unknownVariable } from "../recipe/variables.js";
import type { KeyPath } from "../yaml/lines.js";
import type { YamlFile } from "../yaml/read.js";
import { findPort, knownPorts } from "./locate.js";
import { BUILD_VARIABLES, TEST_VARIABLES } from "./port.js";
import type { PortFile, PortSettings } from "./schema.js";

type PortYaml = YamlFile<PortFile>;

/** The top of a port's file, or one of its `targets`. */
export interface Section {
  keys: KeyPath;
  settings: PortSettings;
}

/** A section's settings with its paths, and those of the ports that it needs, made absolute. */
export function resolvePaths(yaml: PortYaml, { keys, settings }: Section): PortSettings {
  const local = (place: string, ...at: KeyPath): string => {
    const file = path.resolve(path.dirname(yaml.file), place);
    if (existsSync(file)) return file;
    throw yaml.errorAt(
      [...keys, ...at],
      `${file} does not exist`,
      "Paths are relative to this file.",
    );
  };
  const port = (reference: string, ...at: KeyPath): string => {
    const file = findPort(reference, yaml.file);
    if (file !== undefined) return file;
    const hint = suggest(reference, knownPorts(reference, yaml.file));
    throw yaml.errorAt([...keys, ...at], `there is no port "${reference}"`, hint);
  };
  const resolve = (part: PortSettings["test"] = {}, ...at: KeyPath): PortSettings => ({
    needs: (part.needs ?? []).map((each, index) => port(each, ...at, "needs", index)),
    inputs: Object.fromEntries(
      Object.entries(part.inputs ?? {}).map(([as, place]) => [
        as,
        local(place, ...at, "inputs", as),
      ]),
    ),
  });
  return {
    ...settings,
    ...resolve(settings),
    patches: (settings.patches ?? []).map((each, index) => local(each, "patches", index)),
    test: { ...settings.test, ...resolve(settings.test, "test") },
  };
}

/** Checks that a section uses only names that the whole port, or its recipe, defines. */
export function checkNames(
  yaml: PortYaml,
  { keys, settings }: Section,
  whole: PortSettings,
  known: { variables: string[]; requirements: string[] },
): void {
  const check = (value: unknown, at: KeyPath, valid: string[]): void => {
    if (typeof value === "object" && value !== null) {
      for (const [key, each] of Object.entries(value)) {
        check(each, [...at, Array.isArray(value) ? Number(key) : key], valid);
      }
    } else {
      const name = parseTemplate(String(value)).names.find((used) => !valid.includes(used));
      if (name !== undefined) throw yaml.errorAt(at, unknownVariable(name), suggest(name, valid));
    }
  };
  const inputs = (part: PortSettings["test"]): string[] =>
    Object.keys(part?.inputs ?? {}).map((name) => `inputs.${name}`);
  const hosts = (names: string[]): string[] => [
    ...known.variables,
    ...names.flatMap(hostVariables),
  ];
  const own = Object.keys(whole.requires ?? {});
  const common = [...hosts([...known.requirements, ...own]), ...inputs(whole)];
  check(settings.build, [...keys, "build"], [...common, ...BUILD_VARIABLES]);
  check(settings.test, [...keys, "test"], [...common, ...inputs(whole.test), ...TEST_VARIABLES]);
  for (const [name, requirement] of Object.entries(settings.requires ?? {})) {
    const at = [...keys, "requires", name];
    if ((requirement.program === undefined) === (requirement.file === undefined)) {
      throw yaml.errorAt(at, `"${name}" needs either program or file`);
    }
    const earlier = [...known.requirements, ...own.slice(0, own.indexOf(name))];
    check(requirement, at, hosts(earlier.filter((each) => each !== name)));
  }
}

/** Checks that each script of a section can be given the values that it names. */
export function checkScripts(
  yaml: PortYaml,
  { keys, settings: { build, test } }: Section,
  variables: Record<string, string>,
): void {
  const scripts: [KeyPath, string | undefined][] = [
    [["build", "prepare"], build?.prepare],
    [["build", "run"], build?.run],
    [["test", "run"], test?.run],
  ];
  for (const [at, script = ""] of scripts) {
    checkScript(script, variables, (message, hint) =>
      yaml.errorAt([...keys, ...at], message, hint),
    );
  }
}
