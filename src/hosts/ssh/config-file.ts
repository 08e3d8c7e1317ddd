import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { homedir, userInfo } from "node:os";
import path from "node:path";
import { glob, LineType, parse } from "ssh-config";
import { UsageError } from "../../errors/errors.js";
import { expandHome } from "../config.js";

const MAX_INCLUDE_DEPTH = 16;

/** One line of ~/.ssh/config. */
export interface Directive {
  /** In lower case. */
  keyword: string;
  words: string[];
  /** The rest of the line as it was written, for a command. */
  text: string;
  /** FILE:LINE. */
  place: string;
}

/** The lines that apply to one host, in order. For most keywords the first one wins. */
export type HostConfig = Directive[];

export function sshFolder(): string {
  return path.join(homedir(), ".ssh");
}

export function first(config: HostConfig, ...keywords: string[]): Directive | undefined {
  return config.find(({ keyword }) => keywords.includes(keyword));
}

export function valueOf(config: HostConfig, keyword: string): string | undefined {
  return first(config, keyword)?.words[0];
}

// ssh-config's own `compute` knows nothing of Include, so the library only splits the lines.
export function readHostConfig(alias: string, user?: string): HostConfig {
  const config: HostConfig = [];
  walk((directive, applies) => {
    if (directive.keyword === "host") return glob(directive.words, alias);
    if (directive.keyword === "match") return matches(directive.words, alias, user, config);
    if (applies) config.push(directive);
    return applies;
  });
  return config;
}

/** The names on Host lines, patterns aside. */
export function sshAliases(): string[] {
  return hostLines()
    .flat()
    .filter((name) => !/[*?!]/.test(name));
}

/** Whether a Host line other than `Host *` names it. */
export function isSshAlias(name: string): boolean {
  return hostLines().some((patterns) => !patterns.includes("*") && glob(patterns, name));
}

function hostLines(): string[][] {
  const lines: string[][] = [];
  walk(({ keyword, words }) => {
    if (keyword === "host") lines.push(words);
    return true;
  });
  return lines;
}

/** `visit` is told whether the current section applies, and returns whether it still does. */
function walk(
  visit: (directive: Directive, applies: boolean) => boolean,
  file = path.join(sshFolder(), "config"),
  depth = 0,
): void {
  let applies = true;
  for (const directive of readDirectives(file)) {
    if (directive.keyword !== "include") applies = visit(directive, applies);
    else if (depth === MAX_INCLUDE_DEPTH) {
      throw new UsageError(`${directive.place}: Include goes round in a circle`);
    } else if (applies) {
      for (const each of directive.words.flatMap(includedFiles)) walk(visit, each, depth + 1);
    }
  }
}

function readDirectives(file: string): Directive[] {
  if (!existsSync(file) || !statSync(file).isFile()) return [];
  const lines = readFileSync(file, "utf8").split(/\r?\n|\r/);
  return lines.flatMap((line, index) => parseLine(line.trim(), `${file}:${index + 1}`) ?? []);
}

function parseLine(line: string, place: string): Directive | undefined {
  try {
    const [parsed] = parse(line);
    if (parsed?.type !== LineType.DIRECTIVE) return undefined;
    const { param, separator, value } = parsed;
    const words = typeof value === "string" ? [value] : value.map(({ val }) => val);
    const text = line.slice(param.length + separator.length);
    if (text !== "") return { keyword: param.toLowerCase(), words, text, place };
  } catch {
    // The library's message names neither the file nor the cause.
  }
  throw new UsageError(`${place}: a value or a closing quote is missing`);
}

function includedFiles(pattern: string): string[] {
  const parts = path.resolve(sshFolder(), expandHome(pattern)).split("/");
  const expand = (folder: string, part: string): string[] => {
    if (!/[*?]/.test(part)) return [path.join(folder, part)];
    if (!existsSync(folder) || !statSync(folder).isDirectory()) return [];
    const names = readdirSync(folder).filter((name) => !name.startsWith(".") && glob([part], name));
    return names.sort().map((name) => path.join(folder, name));
  };
  return parts.reduce((found, part) => found.flatMap((folder) => expand(folder, part)), ["/"]);
}

/** A Match line. A criterion that xtc does not evaluate, such as exec, never holds. */
function matches(
  words: readonly string[],
  alias: string,
  user: string | undefined,
  config: HostConfig,
): boolean {
  const [word, patterns = "", ...rest] = words;
  if (word === undefined || word.toLowerCase() === "all") return true;
  const subjects: Record<string, () => string> = {
    host: () => valueOf(config, "hostname")?.replaceAll("%h", alias) ?? alias,
    originalhost: () => alias,
    user: () => user ?? valueOf(config, "user") ?? userInfo().username,
    localuser: () => userInfo().username,
  };
  const subject = subjects[word.replace(/^!/, "").toLowerCase()]?.();
  if (subject === undefined) return false;
  return glob(patterns, subject) !== word.startsWith("!") && matches(rest, alias, user, config);
}
