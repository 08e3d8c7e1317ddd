import type { Archive, Requirement } from "../../recipe/schema.js";
import type { KnownFailures, System } from "./schema.js";

/** A port for one recipe, with its paths absolute. Options and scripts still hold `${name}`. */
export interface Port {
  name: string;
  file: string;
  description: string;
  version: string | undefined;
  license: string | undefined;
  /** These are paths in the source. Without them, the usual names are looked for. */
  licenseFiles: string[] | undefined;
  archives: Archive[];
  /** The source is this folder, and there are then no archives. */
  folder: string | undefined;
  paths: string[];
  /** Patch files and folders of them, as the port lists them. */
  patchEntries: string[];
  patches: string[];
  needs: Port[];
  /** The recipe's, the build systems' and its own. */
  requires: Record<string, Requirement>;
  /** The names of those that it uses. */
  uses: string[];
  /** The recipe's and its own, with `prefix` and `libdir`. */
  variables: Record<string, string>;
  inputs: Record<string, string>;
  tools: NativeTool[];
  build: PortBuild;
  /** This is absent if the port has no way to be tested. */
  test: PortTest | undefined;
}

/** A program that a port's build runs, and that is therefore built for the build machine. */
export interface NativeTool {
  name: string;
  /** Without these, it is built from the port's own source. */
  archives: Archive[] | undefined;
  run: string;
}

export interface PortBuild {
  system: System;
  folder: string;
  prepare?: string | undefined;
  options: string[];
  goals: string[];
  run?: string | undefined;
  finish?: string | undefined;
  direct?: true | undefined;
  lto?: "full" | "thin" | undefined;
}

export interface PortTest {
  /** The requirements that only the test uses. */
  uses: string[];
  needs: Port[];
  inputs: Record<string, string>;
  options: string[];
  run?: string | undefined;
  suite: Suite | undefined;
}

export interface Suite {
  run: string;
  passes: number;
  failures: KnownFailures[];
}

/** Names that a port's options and scripts can use, beyond the variables. */
export const BUILD_VARIABLES = ["source", "build", "destdir", "toolchain", "ports", "jobs"];
export const TOOL_VARIABLES = ["source", "out", "jobs"];
export const TEST_VARIABLES = [...BUILD_VARIABLES, "sharesFiles"];

/** The options and scripts of a port's build or test. */
export function textsOf(part: Partial<PortBuild> | undefined): string[] {
  const { prepare = [], options = [], goals = [], run = [], finish = [] } = part ?? {};
  return [prepare, options, goals, run, finish].flat();
}

/** These ports and all that they need, each once and after its needs. */
export function withNeeds(ports: readonly Port[]): Port[] {
  const ordered = new Set<Port>();
  const visit = (port: Port): void => {
    if (ordered.has(port)) return;
    port.needs.forEach(visit);
    ordered.add(port);
  };
  ports.forEach(visit);
  return [...ordered];
}
