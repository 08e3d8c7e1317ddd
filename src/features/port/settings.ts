import { suggest } from "../../base/suggest.js";
import type { KeyPath } from "../../formats/yaml/lines.js";
import type { YamlFile } from "../../formats/yaml/read.js";
import { portShelf } from "../../recipe/locate.js";
import { checkRequirement, checkVariables, requirementVariables } from "../../recipe/names.js";
import {
  mapScalars,
  resolveInside,
  resolveLocal,
  resolveMirror,
  resolverAt,
  type Located,
  type Resolvers,
} from "../../recipe/paths.js";
import { checkScript } from "../../recipe/script.js";
import { BUILD_VARIABLES, TEST_VARIABLES } from "./port.js";
import type { PortFile, PortKeys } from "./schema.js";

type PortYaml = YamlFile<PortFile>;

/** The top of a port's file, or one of its `targets`. */
export interface PortSection {
  keys: KeyPath;
  settings: PortKeys;
}

/** What each path of a port's file is relative to. */
const resolvers: Resolvers = [
  [/^(patches|(test\/)?inputs)\//, resolveLocal],
  [/^(test\/)?needs\//, resolvePort],
  [/^(source\/(paths|licenseFiles)\/|build\/folder$)/, resolveInside],
  [/^source\/.*\/mirrors\//, resolveMirror],
];

/** A part of a port's file, found at `keys`, with its paths and its needs made absolute. */
export function resolvePaths<Part>(yaml: PortYaml, keys: KeyPath, part: Part): Part {
  return mapScalars(part, (value, within) =>
    typeof value === "string"
      ? resolverAt(resolvers, within.join("/"))(value, yaml, [...keys, ...within])
      : value,
  );
}

function resolvePort(reference: string, yaml: Located, keys: KeyPath): string {
  const file = portShelf.find(reference, yaml.file);
  if (file !== undefined) return file;
  const hint = suggest(reference, portShelf.candidates(reference, yaml.file));
  throw yaml.errorAt(keys, `there is no port "${reference}"`, hint);
}

/** Checks that a section uses only names that the whole port, or its recipe, defines. */
export function checkNames(
  yaml: PortYaml,
  { keys, settings }: PortSection,
  whole: PortKeys,
  known: { variables: string[]; requirements: string[] },
): void {
  const check = (part: unknown, at: KeyPath, valid: string[]): void =>
    void mapScalars(part ?? {}, (value, within) =>
      checkVariables(String(value), valid, (message, hint) =>
        yaml.errorAt([...at, ...within], message, hint),
      ),
    );
  const inputs = (part: PortKeys["test"]): string[] =>
    Object.keys(part?.inputs ?? {}).map((name) => `inputs.${name}`);

  const own = Object.keys(whole.requires ?? {});
  const common = [
    ...known.variables,
    ...[...known.requirements, ...own].flatMap(requirementVariables),
    ...inputs(whole),
  ];
  check(settings.build, [...keys, "build"], [...common, ...BUILD_VARIABLES]);
  check(settings.test, [...keys, "test"], [...common, ...inputs(whole.test), ...TEST_VARIABLES]);
  for (const [name, requirement] of Object.entries(settings.requires ?? {})) {
    const before = [...known.requirements, ...own.slice(0, own.indexOf(name))];
    const earlier = before.filter((each) => each !== name);
    checkRequirement(name, requirement, { ...known, earlier }, (where, message, hint) =>
      yaml.errorAt([...keys, ...where.keys], message, hint),
    );
  }
}

/** Checks that each script of a section can be given the values that it names. */
export function checkScripts(
  yaml: PortYaml,
  { keys, settings: { build, test } }: PortSection,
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
