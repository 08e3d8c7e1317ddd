import { z } from "zod";
import { versionKey } from "../formats/yaml/version.js";

export const RECIPE_VERSION = 1;

export const LOADER_NAMES = ["rld", "system"] as const;
export type LoaderName = (typeof LOADER_NAMES)[number];

export const text = z.string();
export const texts = z.array(text);
export const scalar = z.union([z.string(), z.number(), z.boolean()], {
  error: "give text, a number, true or false",
});
export const name = text.regex(
  /^[A-Za-z0-9][\w.+-]*$/,
  "a name has letters, digits and . _ + - only",
);
export const identifier = text.regex(/^[A-Za-z_]\w*$/, "a name has letters, digits and _ only");
export const localPath = text.min(1).describe("A path, relative to the file that names it");

const flag = z.union(
  [
    text,
    z.strictObject({
      when: scalar.describe("true or false, usually from a variable"),
      flag: text,
    }),
  ],
  { error: "give a flag, or { when, flag }" },
);

const archive = z.strictObject({
  sha256: text.regex(/^[0-9a-fA-F]{64}$/, "a SHA-256 digest has 64 hexadecimal digits"),
  root: text.describe("The archive's top folder"),
  mirrors: texts.describe(
    "Tried in order: http(s) URLs, apt-source:PACKAGE[/RELEASE], or local files",
  ),
});

export const source = z.strictObject({
  archives: z.array(archive).min(1).describe("Archives of one release; any of them will do"),
});

export const requirement = z.strictObject({
  purpose: text.describe("What it is needed for"),
  program: texts.optional().describe("Candidates: names on PATH, or absolute paths"),
  file: texts.optional().describe("Candidates: absolute paths"),
  version: text.optional().describe("Text that the program's --version must contain"),
  apt: texts.optional(),
  brew: texts.optional(),
  conda: texts.optional(),
  debs: z
    .array(archive.omit({ root: true }))
    .optional()
    .describe("Debian's packages, which are unpacked for a user without root if conda has none"),
});

const componentSource = z.strictObject({
  from: name.optional().describe("A key of `sources`"),
  paths: texts.optional().describe("What to unpack"),
  patches: z.array(name).optional().describe("Keys of `patches`, applied in order"),
  cmake: text.optional().describe("The folder of the source that is the CMake project"),
});

const component = z.strictObject({
  enabled: z.boolean().optional().describe("false drops an inherited component"),
  for: z.enum(["host", "target"]).optional().describe("Who runs the result; default target"),
  install: z.boolean().optional().describe("false keeps it out of the toolchain"),
  needs: z.array(name).optional().describe("Components that are built first"),
  requires: z.array(name).optional().describe("Keys of the recipe's `requires`"),
  source: componentSource.optional(),
  inputs: z.record(identifier, localPath).optional().describe("Files and folders that it reads"),
  cmake: localPath.optional().describe("A CMake project to configure, build and install"),
  options: z.record(text, scalar).optional().describe("CMake variables"),
  run: text.optional().describe("A bash script that fills ${out}"),
  copy: z.record(text, localPath).optional().describe("Place in the toolchain: file or folder"),
});

const step = component.pick({ enabled: true, requires: true, inputs: true, run: true });

export const runSchema = z.strictObject({
  host: text.optional().describe("The host to use without --host"),
  simulator: name.optional().describe("The component that is the `sim` host"),
  direct: name.optional().describe("The component that `xtc exec --direct` preloads"),
  emulator: text.optional().describe("The program that the host qemu-user or wine starts"),
  emulatorArgs: texts.optional().describe("For qemu-user: its own options, such as -cpu"),
  loader: z
    .enum(LOADER_NAMES)
    .optional()
    .describe("What loads programs; by default rld for an IRIX triple, else system"),
  format: z.enum(["elf", "pe"]).optional().describe("That of programs; default elf"),
  machines: texts.optional().describe("What `uname -m` says where the programs can run"),
  libraryPath: identifier.optional().describe("The variable that the target's loader searches"),
  libraries: texts.optional().describe("Toolchain folders whose libraries go with a program"),
  systemLibraries: texts.optional().describe("Toolchain folders of what the target has"),
});

/** One recipe file. Every key is optional here, because any may come from a parent. */
export const recipeFileSchema = z.strictObject({
  version: versionKey(RECIPE_VERSION),
  extends: text.optional().describe("The parent: a recipe's name, or a path"),
  abstract: z.boolean().optional().describe("true for a file that is only a parent"),
  description: text.optional(),
  vars: z.record(identifier, scalar).optional().describe("Values for ${name} and --set"),
  triple: text.optional(),
  abi: text.optional(),
  isa: text.optional(),
  prefix: text.optional().describe("Where software lives on the target"),
  macros: z
    .record(identifier, scalar)
    .optional()
    .describe("Predefined macros: a value, true to define, false to undefine"),
  flags: z
    .strictObject({
      compile: z.array(flag).optional(),
      link: z.array(flag).optional(),
      finished: z.array(flag).optional().describe("Not for the toolchain's own libraries"),
    })
    .optional()
    .describe("Default arguments of the compiler driver"),
  passes: texts.optional().describe("Passes for every compile: folders, or shipped names"),
  passBuild: component
    .pick({ requires: true, inputs: true, run: true })
    .optional()
    .describe("Makes ${out}/lib/passes/NAME.so of the folder ${inputs.pass}"),
  sysroot: component.optional().describe("The component that installs sysroot/"),
  shims: z.array(localPath).optional().describe("Header folders, searched before the sysroot"),
  symlinks: z.record(text, text).optional().describe("Link: target, both within the toolchain"),
  launchers: z.record(text, text).optional().describe("Script: program, both within the toolchain"),
  cmake: z
    .strictObject({
      system: name.optional().describe("CMAKE_SYSTEM_NAME"),
      processor: name.optional().describe("CMAKE_SYSTEM_PROCESSOR"),
      platform: localPath.optional().describe("A platform module, where CMake ships none"),
    })
    .optional(),
  meson: z
    .strictObject({
      system: name.optional().describe("By default cmake.system, in lower case"),
      cpuFamily: name.optional().describe("By default cmake.processor"),
      endian: z.enum(["little", "big"]).optional().describe("By default little"),
    })
    .optional()
    .describe("The host_machine of the cross file"),
  autoconf: z
    .record(identifier, scalar)
    .optional()
    .describe("The site file's answers, by cache variable"),
  ports: z
    .strictObject({ libdir: text.optional().describe("Their library folder; default lib") })
    .optional(),
  sources: z
    .record(
      name,
      source.extend({
        version: scalar.transform(String).optional().describe("For the bill of materials"),
        license: text.optional().describe("An SPDX expression, for the bill of materials"),
      }),
    )
    .optional(),
  patches: z
    .record(name, z.array(localPath))
    .optional()
    .describe("Per series: patch files, and folders of *.patch"),
  editPaths: z
    .record(name, texts)
    .optional()
    .describe("Per series: what its work tree holds; by default its components' paths"),
  requires: z.record(name, requirement).optional().describe("What the build machine must have"),
  components: z.record(name, component).optional(),
  fromSource: z
    .strictObject({
      requires: z.record(name, requirement).optional(),
      components: z.record(name, component).optional(),
    })
    .optional()
    .describe("With --from-source, these take the place of those of the same name"),
  steps: z.record(name, step).optional().describe("Scripts that run last, with the new toolchain"),
  run: runSchema.optional().describe("How programs are run"),
  probes: z.array(localPath).optional().describe("Folders of probes for `xtc verify`"),
  runtimeTests: z
    .strictObject({
      component: name.optional().describe("The component that holds lit and the suites"),
      features: texts.optional().describe("Features for lit, beyond those that it detects"),
      failures: z
        .array(z.strictObject({ cause: text, tests: texts.describe("Tests, or folders of them") }))
        .optional()
        .describe("Failures that are understood"),
    })
    .optional()
    .describe("For `xtc test-runtimes`"),
});

export type RecipeFile = z.infer<typeof recipeFileSchema>;
export type ComponentFile = z.infer<typeof component>;
export type Scalar = z.infer<typeof scalar>;
export type Flag = z.infer<typeof flag>;
export type Archive = z.infer<typeof archive>;
export type Requirement = z.infer<typeof requirement>;
