import type { Archive, LoaderName, Requirement, Scalar } from "./schema.js";
import type { Selection } from "./selection.js";

/**
 * A recipe with its parents merged in, its variables expanded and its paths absolute.
 * Only `options`, `script` and the candidates of `requires` still hold `${name}` references,
 * because they may name folders that exist only while a step runs.
 */
export interface Recipe {
  name: string;
  selection: Selection;
  /** The recipe's own file, then its ancestors. */
  files: string[];
  description: string;
  variables: Record<string, string>;
  triple: string;
  abi: string;
  isa: string;
  macros: Record<string, Scalar>;
  flags: { compile: string[]; link: string[]; finished: string[] };
  symlinks: Record<string, string>;
  launchers: Record<string, string>;
  cmake: { system: string; processor: string; platform?: string | undefined };
  meson: { system: string; cpuFamily: string; endian: string };
  autoconf: Record<string, Scalar>;
  ports: PortSettings;
  sources: Record<string, Source>;
  series: Record<string, Series>;
  requires: Record<string, Requirement>;
  canBuildFromSource: boolean;
  /** Each comes after those that it needs. */
  components: Component[];
  run: RunSettings;
  probes: string[];
  runtimeTests: RuntimeTestSettings;
}

export interface PortSettings {
  /** Where ports put their libraries, within the recipe's `prefix`. */
  libdir: string;
}

export interface RuntimeTestSettings {
  component?: string | undefined;
  features: string[];
  failures: { cause: string; tests: string[] }[];
}

export interface Source {
  archives: Archive[];
  version?: string | undefined;
  /** An SPDX expression. */
  license?: string | undefined;
}

export interface Series {
  /** Patch files, and folders of them. */
  entries: string[];
  /** What its work tree holds; if none, the paths of the components that apply it. */
  editPaths: string[];
  /** Recipes that have the same file here share a work tree. */
  owner: string;
}

export interface Component {
  name: string;
  for: "host" | "target";
  install: boolean;
  needs: string[];
  requires: string[];
  inputs: Record<string, string>;
  source?: ComponentSource | undefined;
  action: Action;
}

export interface ComponentSource {
  from: string;
  paths: string[];
  series: string[];
  /** These are the files of those series, in order. */
  patches: string[];
}

export type Action = CMakeAction | ScriptAction | CopyAction;

export interface CMakeAction {
  kind: "cmake";
  /** The project's folder is absolute, or relative to the component's source. */
  project: string;
  options: Record<string, string>;
}

export interface ScriptAction {
  kind: "script";
  script: string;
}

export interface CopyAction {
  kind: "copy";
  /** `digest` is given where it is already known, which saves reading a large folder. */
  copies: { from: string; to: string; digest?: string }[];
}

export interface RunSettings {
  /** The host to use without `--host`. */
  host?: string | undefined;
  /** The component that is the `sim` host. */
  simulator?: string | undefined;
  /** The component that lets this machine's shells start target programs. */
  direct?: string | undefined;
  /** The program that the host `qemu-user` or `wine` starts. */
  emulator?: string | undefined;
  /** The options that qemu-user gives it. */
  emulatorArgs?: string[] | undefined;
  /** What loads programs on the target. */
  loader: LoaderName;
  /** The format of programs and libraries, which is ELF by default. */
  format?: "elf" | "pe" | undefined;
  /** What `uname -m` says on a machine that can run the programs. */
  machines?: string[] | undefined;
  /** The variable that the target's loader searches for libraries. */
  libraryPath: string;
  /** Folders of the toolchain, relative to its prefix, whose libraries go with a program. */
  libraries: string[];
  /** Folders of the toolchain, relative to its prefix, that stand for the target's own. */
  systemLibraries: string[];
}

/** Where software lives on the target. */
export function installPrefix({ variables }: Pick<Recipe, "variables">): string {
  return variables.prefix ?? "/usr/local";
}

/** The loader of a recipe that names none. */
export function usualLoader(triple: string): LoaderName {
  return triple.includes("-irix") ? "rld" : "system";
}
