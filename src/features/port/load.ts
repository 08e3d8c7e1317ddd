import { realpathSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../../base/errors.js";
import { statsAt } from "../../base/files/paths.js";
import { suggest } from "../../base/suggest.js";
import { requirementIn } from "../../engine/requirements/find.js";
import { readYaml, type YamlFile } from "../../formats/yaml/read.js";
import { patchFiles } from "../../recipe/components.js";
import { portShelf, recipeName } from "../../recipe/locate.js";
import { merge } from "../../recipe/merge.js";
import { installPrefix, type Recipe } from "../../recipe/recipe.js";
import { parseTemplate } from "../../recipe/template.js";
import { evaluateVariables, type Definition } from "../../recipe/variables.js";
import { textsOf, type Port, type PortBuild, type Suite } from "./port.js";
import { portFileSchema, type PortFile, type PortKeys } from "./schema.js";
import { checkNames, checkScripts, resolvePaths, type PortSection } from "./settings.js";
import { PORT_REQUIREMENTS, systems } from "./systems.js";

export function loadPort(reference: string, recipe: Recipe): Port {
  return new PortLoader(recipe).load(reference);
}

/** Reads the ports of one recipe, each file once. */
export class PortLoader {
  private readonly loaded = new Map<string, Port>();
  /**
   * The files that are being read, by their real paths, in the order in which they need each other.
   */
  private readonly trail = new Map<string, string>();

  /** `chosen` has files that stand for their names, wherever a `needs` would lead. */
  constructor(
    private readonly recipe: Recipe,
    private readonly chosen: ReadonlyMap<string, string> = new Map(),
  ) {}

  load(reference: string): Port {
    const file = portShelf.find(reference);
    if (file !== undefined) return this.loadOnce(file);
    throw new UsageError("unknown-name", `there is no port "${reference}"`, {
      hint: suggest(reference, portShelf.candidates(reference)),
    });
  }

  private loadOnce(file: string): Port {
    const known = this.loaded.get(file);
    if (known) return known;
    const real = realpathSync.native(file);
    this.trail.set(real, file);
    try {
      const port = loadFile(file, this.recipe, (need, yaml) => this.loadNeed(need, yaml));
      this.loaded.set(file, port);
      return port;
    } finally {
      this.trail.delete(real);
    }
  }

  private loadNeed(stated: string, yaml: YamlFile<PortFile>): Port {
    const file = this.chosen.get(recipeName(stated)) ?? stated;
    if (this.loaded.has(file) || !this.trail.has(realpathSync.native(file))) {
      return this.loadOnce(file);
    }
    const names = [...this.trail.values(), file].map(recipeName).join(" -> ");
    throw yaml.errorAt(["needs"], `ports form a cycle: ${names}`);
  }
}

function loadFile(
  file: string,
  recipe: Recipe,
  loadNeed: (file: string, yaml: YamlFile<PortFile>) => Port,
): Port {
  const yaml = readYaml(file, portFileSchema);
  const sections = sectionsFor(yaml.value, recipe);
  const whole = sections
    .map(({ keys, settings }) => resolvePaths(yaml, keys, settings))
    .reduce(merge);
  const variables = portVariables(yaml, sections, recipe);
  const shared = { ...PORT_REQUIREMENTS, ...recipe.requires };
  const known = { variables: Object.keys(variables), requirements: Object.keys(shared) };
  for (const section of sections) checkNames(yaml, section, whole, known);
  for (const section of sections) checkScripts(yaml, section, variables);

  const needed = (files: string[] = []): Port[] =>
    [...new Set(files)].map((need) => loadNeed(need, yaml));
  const build = buildOf(yaml, whole);
  const { inputs = {}, options = [], run, needs } = whole.test ?? {};
  const suite = suiteOf(yaml, whole, build);
  const tools = Object.entries(whole.tools ?? {}).map(([name, tool]) => ({
    name,
    archives: tool.source?.archives,
    run: tool.run,
  }));
  const testUses = usesOf(whole.test, [{ options, run }, suite]);
  const { source } = resolvePaths(yaml, [], { source: yaml.value.source });
  const { version, license, licenseFiles, archives = [], folder, paths = [] } = source;
  checkSource(yaml, source, whole);
  return {
    name: recipeName(file),
    file,
    description: yaml.value.description ?? "",
    version,
    license,
    licenseFiles,
    archives,
    folder,
    paths,
    patchEntries: whole.patches ?? [],
    patches: (whole.patches ?? []).flatMap(patchFiles),
    needs: needed(whole.needs),
    requires: { ...shared, ...whole.test?.requires, ...whole.requires },
    uses: [
      ...new Set(["bash", ...systems[build.system].uses, ...usesOf(whole, [build, ...tools])]),
    ],
    variables,
    inputs: whole.inputs ?? {},
    tools,
    build,
    test:
      build.system === "script" && run === undefined && !suite
        ? undefined
        : { uses: testUses, needs: needed(needs), inputs, options, run, suite },
  };
}

function checkSource(
  yaml: YamlFile<PortFile>,
  source: PortFile["source"],
  { patches }: PortKeys,
): void {
  const { archives, folder, paths = [] } = source;
  if ((archives === undefined) === (folder === undefined)) {
    throw yaml.errorAt(["source"], "give either `archives` or `folder`");
  }
  if (folder === undefined) return;
  if (patches?.length)
    throw yaml.errorAt(["source", "folder"], "a folder takes no patches", "Edit its files.");
  if (!statsAt(folder)?.isDirectory())
    throw yaml.errorAt(["source", "folder"], `${folder} is not a folder`);
  const absent = paths.findIndex((each) => !statsAt(path.join(folder, each)));
  if (absent >= 0)
    throw yaml.errorAt(["source", "paths", absent], `${folder} has no ${paths[absent]}`);
}

/** The requirements that a part of a port states, and those that its texts name. */
function usesOf(
  part: Pick<PortKeys, "requires"> | undefined,
  texts: (Partial<PortBuild> | undefined)[],
): string[] {
  const variables = texts.flatMap(textsOf).flatMap((text) => parseTemplate(text).names);
  return [
    ...Object.keys(part?.requires ?? {}),
    ...variables.flatMap((name) => requirementIn(name) ?? []),
  ];
}

/** A port's own variables may use each other and the recipe's. */
function portVariables(
  yaml: YamlFile<PortFile>,
  sections: readonly PortSection[],
  recipe: Recipe,
): Record<string, string> {
  const fixed = { prefix: installPrefix(recipe), libdir: recipe.ports.libdir };
  const definitions = new Map<string, Definition>();
  for (const { keys, settings } of sections) {
    for (const [name, value] of Object.entries(settings.vars ?? {})) {
      definitions.set(name, { text: String(value), layer: yaml, keys: [...keys, "vars", name] });
    }
  }
  const inherited = Object.entries(recipe.variables).filter(([name]) => !definitions.has(name));
  return evaluateVariables(definitions, { ...Object.fromEntries(inherited), ...fixed });
}

/** The most general first, so that the recipe's own name has the last word. */
function sectionsFor({ targets = {}, ...settings }: PortFile, { files }: Recipe): PortSection[] {
  const names = files.map(recipeName).toReversed();
  const own = names.filter((name) => Object.hasOwn(targets, name));
  return [
    { keys: [], settings },
    ...own.map((name) => ({ keys: ["targets", name], settings: targets[name] ?? {} })),
  ];
}

function buildOf(yaml: YamlFile<PortFile>, { build = {} }: PortKeys): PortBuild {
  const { system = "script", folder = ".", options = [], targets = [], prepare, run } = build;
  if (system === "script" && run === undefined) {
    const hint = "Give `build.system` as cmake, meson or autotools, or a script as `build.run`.";
    throw yaml.errorAt(["build"], "nothing says how this is built", hint);
  }
  if (system === "script" && options.length + targets.length > 0) {
    throw yaml.errorAt(["build"], "a script takes no options or targets", "Give `build.system`.");
  }

  return {
    system,
    folder,
    prepare,
    options,
    goals: targets,
    run,
    finish: build.finish,
    direct: build.direct || undefined,
    lto: build.lto,
  };
}

function suiteOf(
  yaml: YamlFile<PortFile>,
  { test }: PortKeys,
  build: PortBuild,
): Suite | undefined {
  if (!test?.suite) return undefined;
  const { run = systems[build.system].suite, passes = 1, failures = [] } = test.suite;
  if (run !== undefined) return { run, passes, failures };
  throw yaml.errorAt(["test", "suite"], "nothing says how this is run", "Give a script as `run`.");
}
