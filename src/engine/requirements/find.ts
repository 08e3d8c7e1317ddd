import { realpathSync, statSync } from "node:fs";
import path from "node:path";
import { digestPath } from "../../base/files/digest.js";
import { startOf } from "../../base/files/start.js";
import { unpackedRoots } from "../../base/tools.js";
import { restingOn } from "../../base/watch/watch.js";
import { runToEnd, type Finished } from "../../base/process/child.js";
import { scrubbedEnvironment } from "../../base/process/environment.js";
import type { Recipe } from "../../recipe/recipe.js";
import type { Requirement } from "../../recipe/schema.js";
import { expand, parseTemplate } from "../../recipe/template.js";

export interface Found {
  path: string;
  /** What stands for it in keys: a program's version, or a file's digest. */
  identity: string;
}

export interface Missing {
  path?: undefined;
  problem: string;
}

/** What the build machine has, by the names of a recipe's `requires`. */
export type Findings = ReadonlyMap<string, Found | Missing>;

/** What has been looked for so far, so that many ports ask each program for its version once. */
export type Searches = Map<string, Promise<Found | Missing>>;

const VERSION_TIMEOUT_MS = 30_000;
/** This is written again whenever a package with shared libraries is installed. */
const LIBRARY_INDEX = "/etc/ld.so.cache";
const HOST_VARIABLE = /^host\.(.+?)(\.root)?$/;

/** Looks for the named requirements, and for those that their candidates refer to. */
export async function findRequirements(
  { requires, variables }: Pick<Recipe, "requires" | "variables">,
  names: Iterable<string>,
  earlier: Searches = new Map(),
): Promise<Findings> {
  const searches = new Map<string, Promise<Found | Missing>>();
  const findings = new Map<string, Found | Missing>();

  const search = async (name: string, requirement: Requirement): Promise<Found | Missing> => {
    const candidates: string[] = [];
    let problem = "it is not installed";
    for (const candidate of requirement.program ?? requirement.file ?? []) {
      const used = parseTemplate(candidate).names.flatMap((each) => requirementIn(each) ?? []);
      await Promise.all(used.map(find));
      const absent = used.find((each) => findings.get(each)?.path === undefined);
      if (absent !== undefined) problem = `it is looked for beside ${absent}, which is missing`;
      else
        candidates.push(
          expand(candidate, (each) => variables[each] ?? requirementValue(findings, each)),
        );
    }
    const question = JSON.stringify([
      candidates,
      !requirement.program,
      requirement.version,
      problem,
    ]);
    const answer = earlier.get(question) ?? firstOf(candidates, requirement, problem);
    earlier.set(question, answer);
    const finding = await answer;
    findings.set(name, finding);
    return finding;
  };
  const find = (name: string): Promise<Found | Missing> => {
    const started = searches.get(name) ?? search(name, requires[name] ?? { purpose: "" });
    searches.set(name, started);
    return started;
  };
  await Promise.all([...names].map(find));
  return findings;
}

/** The value of `${host.NAME}`, or of `${host.NAME.root}`: the folder above its own. */
export function requirementValue(findings: Findings, variable: string): string {
  const file = findings.get(requirementIn(variable) ?? "")?.path;
  if (file === undefined) throw new Error(`${variable} is used, but was not found`);
  return variable.endsWith(".root") ? path.resolve(realpathSync(file), "../..") : file;
}

/** What stands for a requirement in keys; undefined if this machine lacks it. */
export function identityOf(findings: Findings, name: string): string | undefined {
  const finding = findings.get(name);
  return finding?.path === undefined ? undefined : finding.identity;
}

/** The requirement that a `${host.NAME}` stands for. */
export function requirementIn(variable: string): string | undefined {
  return HOST_VARIABLE.exec(variable)?.[1];
}

async function firstOf(
  candidates: readonly string[],
  { program, version = "" }: Requirement,
  otherwise: string,
): Promise<Found | Missing> {
  const rejected: string[] = [];
  for (const file of candidates.flatMap(program ? onPath : inRoots).filter(isFile)) {
    const identity = program ? await versionOf(file) : digestPath(file);
    if (identity?.includes(version)) return { path: file, identity };
    rejected.push(identity ? `${file} is ${identity}, not ${version}` : `${file} does not run`);
  }
  return { problem: rejected[0] ?? otherwise };
}

/** The file that a name or a path leads to. */
export function findProgram(name: string): string | undefined {
  return onPath(name).find(isFile);
}

function onPath(name: string): string[] {
  if (name.includes("/")) return [name];
  const folders = (process.env.PATH ?? "").split(path.delimiter).filter(Boolean);
  return folders.map((folder) => path.resolve(folder, name));
}

function inRoots(file: string): string[] {
  return [file, ...unpackedRoots().map((root) => path.join(root, file))];
}

function isFile(file: string): boolean {
  try {
    return statSync(file).isFile();
  } catch {
    return false; // PATH may well name a folder that is private, or no folder.
  }
}

/**
 * The first line of `--version`, or the digest of a program that has no such option. Later lines
 * name install folders, which must stay out of keys.
 */
async function versionOf(file: string): Promise<string | undefined> {
  const options = { env: scrubbedEnvironment(), timeout: VERSION_TIMEOUT_MS };
  const ask = (): Promise<Finished> => runToEnd(file, ["--version"], options);
  const { status, stdout, error } = await (isItself(file)
    ? restingOn([file, LIBRARY_INDEX], ask)
    : ask());
  // With these statuses, a loader or a wrapper script says that the program did not start.
  if (error || status === 126 || status === 127) return undefined;
  const [line] = stdout.toString().trim().split("\n");
  return status === 0 && line ? line : digestPath(file);
}

/** Whether a program does its own work. A script, or a link to ccache or the like, starts another. */
function isItself(file: string): boolean {
  const [name, real] = [path.basename(file), path.basename(realpathSync(file))];
  const stem = (text: string): string => text.replace(/[-.\d]+$/, "");
  if (!name.includes(stem(real)) && !real.includes(stem(name))) return false;
  try {
    return startOf(file, 2).toString() !== "#!";
  } catch {
    return false; // A program may be run by those who may not read it.
  }
}
