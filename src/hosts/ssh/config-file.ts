// `ssh -G` decides what the files mean. This is an index of their lines, for the three things that
// it does not print: which names are hosts, how a path was spelt, and whether a value is a default.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { expandHome } from "../../base/files/paths.js";
import { matchesList, matchesPattern } from "./patterns.js";
import { splitWords } from "./words.js";

export const SYSTEM_CONFIG = "/etc/ssh/ssh_config";

export interface ConfigLine {
  /** The keyword is in lower case. */
  keyword: string;
  words: string[];
  /** The patterns of the Host line above it. Under a Match line, it may apply to any host. */
  hosts: string[];
}

export function userConfig(): string {
  return path.join(homedir(), ".ssh/config");
}

/** The lines of the user's file, the system's, and all that they include. */
export function sshConfigLines(): ConfigLine[] {
  return [userConfig(), SYSTEM_CONFIG].flatMap((file) =>
    linesOf(file, ["*"], path.dirname(file), new Set()),
  );
}

/** The names that have a section, patterns aside. */
export function sshAliases(): string[] {
  return sectionPatterns()
    .flat()
    .filter((name) => !/[*?!]/.test(name));
}

/** Whether a section other than `Host *` names it. This runs no `Match exec`, and needs no ssh. */
export function isSshAlias(name: string): boolean {
  return sectionPatterns().some((list) => !list.includes("*") && matchesList(list, name));
}

function sectionPatterns(): string[][] {
  return sshConfigLines().flatMap(({ keyword, words }) => {
    if (keyword === "host") return [words];
    if (keyword !== "match") return [];
    return words
      .filter((_word, index) => /^(original)?host$/i.test(words[index - 1] ?? ""))
      .map((list) => list.split(","));
  });
}

function linesOf(file: string, outer: string[], folder: string, seen: Set<string>): ConfigLine[] {
  const visit = [file, ...outer].join("\n");
  if (seen.has(visit)) return [];
  seen.add(visit);
  let hosts = outer;
  const text = orNothing(() => (statSync(file).isFile() ? readFileSync(file, "utf8") : ""));
  return (text ?? "").split("\n").flatMap((line) => {
    const [, name, value = ""] = /^"?(\w+)"?\s*=?\s*(.*)/.exec(line.trim()) ?? [];
    if (name === undefined) return [];
    const keyword = name.toLowerCase();
    const words = splitWords(value, { comments: true });
    if (keyword === "host") hosts = words;
    if (keyword === "match") hosts = outer;
    if (keyword !== "include") return [{ keyword, words, hosts }];
    return words
      .flatMap((pattern) => filesMatching(path.resolve(folder, expandHome(pattern))))
      .flatMap((included) => linesOf(included, hosts, folder, seen));
  });
}

/** A class such as [0-9] is taken for any character, since a line too many does no harm here. */
function filesMatching(pattern: string): string[] {
  const expand = (folder: string, part: string): string[] => {
    const wildcards = part.replace(/\[[^\]]+\]/g, "?");
    if (!/[*?]/.test(wildcards)) return [path.join(folder, part)];
    return (orNothing(() => readdirSync(folder)) ?? [])
      .filter((name) => name === part || (name[0] !== "." && matchesPattern(wildcards, name)))
      .map((name) => path.join(folder, name));
  };
  return pattern
    .split("/")
    .reduce((found, part) => found.flatMap((folder) => expand(folder, part)), ["/"]);
}

/** It is for ssh to say whether a file that cannot be read is an error. */
function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
