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
import { BUILD_VARIABLES, TEST_VARIABLES, TOOL_VARIABLES } from "./port.js";
import type { PortFile, PortKeys } from "./schema.js";

type PortYaml = YamlFile<PortFile>;

/** The top of a port's file, or one of its `targets`. */
export interface PortSection {
  keys: KeyPath;
  settings: PortKeys;
}

/** What each path of a port's file is relative to. */
const resolvers: Resolvers = [
  [/^((patches|(test\/)?inputs)\/|source\/folder$)/, resolveLocal],
  [/^(test\/)?needs\//, resolvePort],
  [/^(source\/(paths|licenseFiles)\/|build\/folder$)/, resolveInside],
  [/^(tools\/\w+\/)?source\/.*\/mirrors\//, resolveMirror],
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
  const required = [...known.requirements, ...own].flatMap(requirementVariables);
  const tools = Object.keys(whole.tools ?? {}).map((name) => `tools.${name}`);
  const common = [...known.variables, ...required, ...inputs(whole), ...tools];
  // A tool serves every target, so it may use none of their variables.
  check(settings.tools, [...keys, "tools"], [...required, ...TOOL_VARIABLES]);
  check(settings.build, [...keys, "build"], [...common, ...BUILD_VARIABLES]);
  const ofTest = Object.keys(whole.test?.requires ?? {});
  const forTest = [
    ...ofTest.flatMap(requirementVariables),
    ...inputs(whole.test),
    ...TEST_VARIABLES,
  ];
  check(settings.test, [...keys, "test"], [...common, ...forTest]);

  const all = [...own, ...ofTest];
  const checkRequires = ({ requires = {} }: Pick<PortKeys, "requires">, at: KeyPath): void => {
    for (const [name, requirement] of Object.entries(requires)) {
      const before = [...known.requirements, ...all.slice(0, all.indexOf(name))];
      const earlier = before.filter((each) => each !== name);
      checkRequirement(name, requirement, { ...known, earlier }, (where, message, hint) =>
        yaml.errorAt([...at, ...where.keys], message, hint),
      );
    }
  };
  checkRequires(settings, keys);
  checkRequires(settings.test ?? {}, [...keys, "test"]);
}

/** Checks that each script of a section can be given the values that it names. */
export function checkScripts(
  yaml: PortYaml,
  { keys, settings: { build, test, tools = {} } }: PortSection,
  variables: Record<string, string>,
): void {
  const scripts: [KeyPath, string | undefined][] = [
    [["build", "prepare"], build?.prepare],
    [["build", "run"], build?.run],
    [["build", "finish"], build?.finish],
    [["test", "run"], test?.run],
    [["test", "suite", "run"], test?.suite?.run],
    ...Object.entries(tools).map(([name, { run }]): [KeyPath, string] => [
      ["tools", name, "run"],
      run,
    ]),
  ];
  for (const [at, script = ""] of scripts) {
    checkScript(script, variables, (message, hint) =>
      yaml.errorAt([...keys, ...at], message, hint),
    );
  }
}
