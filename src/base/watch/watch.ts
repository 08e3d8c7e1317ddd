// Notes all that a piece of work learns from outside the process. It stands in front of Node's own
// functions, so that no reader of a file or a variable, today's or a later one, can be forgotten.
import { isUtf8 } from "node:buffer";
import { subscribe } from "node:diagnostics_channel";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { fileURLToPath } from "node:url";
import { sightOf, type Look, type Sight } from "./sight.js";

/** A file may change again within the same tick of its clock, and so keep its times. */
const SETTLING_MS = 2000;

type Callable = (...args: unknown[]) => unknown;

/** What the work has seen so far, or null once it has seen something that cannot be checked. */
let seen: Map<string, Sight> | null = null;
let isInPlace = false;

export function startWatching(): void {
  if (!isInPlace) standInFront();
  isInPlace = true;
  seen = new Map();
}

/** Returns what was seen, or nothing if a later run could not tell whether it still holds. */
export function stopWatching(): Sight[] | undefined {
  const sights = seen ? [...seen.values()] : undefined;
  seen = null;
  return sights;
}

/** A program's answer may rest on anything, so work that has started one cannot be checked. */
export function noteProgram(): void {
  seen = null;
}

/** Runs work whose result is known to rest on these files alone. */
export function restingOn<T>(files: readonly string[], work: () => T): T {
  for (const file of files) note("file", file);
  const before = seen;
  seen = null;
  try {
    return work();
  } finally {
    seen = before;
  }
}

function note(look: Look, subject = ""): void {
  if (!seen || seen.has(look + subject)) return;
  const { state, changedAt = 0 } = restingOn([], () => sightOf(look, subject));
  if (Math.abs(Date.now() - changedAt) < SETTLING_MS) seen = null;
  else seen.set(look + subject, [look, subject, state]);
}

function standInFront(): void {
  for (const functions of [fs, fs.promises] as unknown as Record<string, unknown>[]) {
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(functions))) {
      // The names with a capital are classes.
      if (typeof value !== "function" || !/^[a-z]/.test(name)) continue;
      functions[name] = watched(value as Callable, name);
    }
  }
  const cwd = process.cwd.bind(process);
  process.cwd = () => (note("folder"), cwd());
  process.env = new Proxy(process.env, {
    get: (all, name: string) => (note("variable", String(name)), all[name]),
    has: (all, name: string) => (note("variable", String(name)), name in all),
    ownKeys: (all) => (note("variables"), Reflect.ownKeys(all)),
    set: (all, name, value) => Reflect.set(all, name, value),
  });
  syncBuiltinESMExports();
  subscribe("child_process", noteProgram);
}

function watched(original: Callable, name: string): Callable {
  const look = /^(read|open)dir/.test(name) ? "names" : /^realpath/.test(name) ? "way" : "file";
  return new Proxy(original, {
    get(target, key) {
      const value = Reflect.get(target, key) as unknown;
      return key === "native" && value ? watched(value as Callable, name) : value;
    },
    apply(target, self, args: [unknown, { recursive?: boolean }?]) {
      const [place, options] = args;
      const isUnclear = Buffer.isBuffer(place) && !isUtf8(place);
      if (isUnclear || (look === "names" && options?.recursive)) seen = null;
      else if (typeof place === "string" || Buffer.isBuffer(place)) note(look, String(place));
      else if (place instanceof URL) note(look, fileURLToPath(place));
      return Reflect.apply(target, self, args);
    },
  });
}
