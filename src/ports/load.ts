import { realpathSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../errors/errors.js";
import { suggest } from "../errors/suggest.js";
import { patchFiles } from "../recipe/components.js";
import { placeInside, resolveMirror } from "../recipe/layer.js";
import { recipeName } from "../recipe/locate.js";
import { merge } from "../recipe/merge.js";
import { installPrefix, type Recipe } from "../recipe/recipe.js";
import { parseTemplate } from "../recipe/template.js";
import { requirementIn } from "../requirements/find.js";
import { readYaml, type YamlFile } from "../yaml/read.js";
import { findPort, knownPorts } from "./locate.js";
import { textsOf, type Port, type PortBuild } from "./port.js";
import { portFileSchema, type PortFile, type PortSettings } from "./schema.js";
import { checkNames, resolvePaths, type Section } from "./settings.js";
import { PORT_REQUIREMENTS, systems } from "./systems.js";

export function loadPort(reference: string, recipe: Recipe): Port {
  const file = findPort(reference);
  if (file !== undefined) return loadFile(file, recipe, []);
  throw new UsageError(`there is no port "${reference}"`, {
    hint: suggest(reference, knownPorts(reference)),
  });
}

/** `trail` has the files of the ports that led here. */
function loadFile(file: string, recipe: Recipe, trail: readonly string[]): Port {
  const yaml = readYaml(file, portFileSchema);
  const sections = sectionsFor(yaml.value, recipe);
  const whole = sections.map((section) => resolvePaths(yaml, section)).reduce(merge);
  const variables = {
    ...recipe.variables,
    ...Object.fromEntries(
      Object.entries(whole.vars ?? {}).map(([key, value]) => [key, `${value}`]),
    ),
    prefix: installPrefix(recipe),
    libdir: recipe.ports.libdir,
  };
  const shared = { ...PORT_REQUIREMENTS, ...recipe.requires };
  const known = { variables: Object.keys(variables), requirements: Object.keys(shared) };
  for (const section of sections) checkNames(yaml, section, whole, known);

  const needed = (files: string[] = []): Port[] =>
    [...new Set(files)].map((need) => {
      const chain = [...trail, file];
      if (!chain.some((each) => realpathSync(each) === realpathSync(need))) {
        return loadFile(need, recipe, chain);
      }
      const names = [...chain, need].map(recipeName).join(" -> ");
      throw yaml.errorAt(["needs"], `ports form a cycle: ${names}`);
    });
  const build = buildOf(yaml, whole);
  const { inputs = {}, options = [], run, needs } = whole.test ?? {};
  const named = [...textsOf(build), ...textsOf({ options, run })]
    .flatMap((text) => parseTemplate(text).names)
    .flatMap((name) => requirementIn(name) ?? []);
  const { archives, paths = [] } = yaml.value.source;
  const folder = path.dirname(file);
  return {
    name: recipeName(file),
    file,
    description: yaml.value.description ?? "",
    archives: archives.map((archive) => ({
      ...archive,
      mirrors: archive.mirrors.map((mirror) => resolveMirror(mirror, folder)),
    })),
    paths: paths.map((each, index) => placeInside(each, yaml, ["source", "paths", index])),
    patches: (whole.patches ?? []).flatMap(patchFiles),
    needs: needed(whole.needs),
    requires: { ...shared, ...whole.requires },
    uses: [
      ...new Set([
        "bash",
        ...systems[build.system].uses,
        ...Object.keys(whole.requires ?? {}),
        ...named,
      ]),
    ],
    variables,
    inputs: whole.inputs ?? {},
    build,
    test:
      build.system === "script" && run === undefined
        ? undefined
        : { needs: needed(needs), inputs, options, run },
  };
}

/** The most general first, so that the recipe's own name has the last word. */
function sectionsFor({ targets = {}, ...settings }: PortFile, { files }: Recipe): Section[] {
  const names = files.map(recipeName).toReversed();
  const own = names.filter((name) => Object.hasOwn(targets, name));
  return [
    { keys: [], settings },
    ...own.map((name) => ({ keys: ["targets", name], settings: targets[name] ?? {} })),
  ];
}

function buildOf(yaml: YamlFile<PortFile>, { build = {} }: PortSettings): PortBuild {
  const { system = "script", folder = ".", options = [], targets = [], prepare, run } = build;
  if (system === "script" && run === undefined) {
    const hint = "Give `build.system` as cmake, meson or autotools, or a script as `build.run`.";
    throw yaml.errorAt(["build"], "nothing says how this is built", hint);
  }
  if (system === "script" && options.length + targets.length > 0) {
    throw yaml.errorAt(["build"], "a script takes no options or targets", "Give `build.system`.");
  }
  const project = placeInside(folder, yaml, ["build", "folder"]);
  return { system, folder: project, prepare, options, targets, run };
}
