import type { Port } from "../ports/port.js";
import type { Component } from "../recipe/recipe.js";
import type { Archive } from "../recipe/schema.js";
import type { Findings } from "../requirements/find.js";
import type { Patch } from "../sources/patch-file.js";
import type { Keyed } from "../store/layout.js";
import type { GeneratedFile } from "../toolchain/configuration.js";

/** A unit of work whose output is one folder of the store. */
export interface Step extends Keyed {
  /** The steps whose outputs it reads. */
  needs: Step[];
  /** Names from the recipe's `requires`. */
  requires: string[];
  task: Task;
  /** Finds a file of the user's that is in the key, and has changed since it was planned. */
  changedInput?: () => string | undefined;
  /** For a step that is run for its verdict: it has no output, and is never up to date. */
  transient?: boolean;
  /** For a step whose source is being edited: a folder that its builds share, one after another. */
  incremental?: Incremental | undefined;
}

export interface Incremental extends Keyed {
  /** The work trees that its source comes from. */
  trees: string[];
}

export type Task = UnpackTask | PatchTask | ComponentTask | PrefixTask | PortTask;

export interface UnpackTask {
  kind: "unpack";
  archives: Archive[];
  paths: string[];
}

export interface PatchTask {
  kind: "patch";
  unpacked: Step;
  paths: string[];
  patches: Patch[];
}

export interface ComponentTask {
  kind: "component";
  component: Component;
  variables: Record<string, string>;
  /** The steps of the components that it names. */
  needs: Step[];
  source: Step | undefined;
  /** The toolchain so far, for a component that is built with it. */
  stage: Assembly | undefined;
}

export interface PrefixTask {
  kind: "prefix";
  assembly: Assembly;
}

export interface PortTask {
  kind: "port";
  port: Port;
  source: Step;
  /** The toolchain, and the ports that go in it. */
  toolchain: Keyed & { triple: string };
  ports: Step[];
  /** Where this machine has what the port requires. */
  findings: Findings;
  /** What lets its commands run target programs. */
  environment: NodeJS.ProcessEnv;
  /** Set in the step that tests the port, and does not install it. */
  test?: { environment: NodeJS.ProcessEnv; sharesFiles: boolean };
}

/** A toolchain: components' outputs laid over each other, and the files that the recipe implies. */
export interface Assembly {
  triple: string;
  parts: Step[];
  files: GeneratedFile[];
}

/** One step that is wanted, or several. */
export type Goals = Step | readonly Step[];

/** The goals and what they rest on, each after its needs. The walk stops at what `skip` picks. */
export function stepsFor(goals: Goals, skip: (step: Step) => boolean = () => false): Step[] {
  const seen = new Set<Step>();
  const ordered: Step[] = [];
  const visit = (step: Step): void => {
    if (seen.has(step)) return;
    seen.add(step);
    if (skip(step)) return;
    step.needs.forEach(visit);
    ordered.push(step);
  };
  [goals].flat().forEach(visit);
  return ordered;
}
