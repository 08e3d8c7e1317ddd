// Notes all that a piece of work learns from outside the process. It stands in front of Node's own
// functions, so that no reader of a file, today's or a later one, can be forgotten.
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
let isLooking = false;

export function startWatching(): void {
  seen = new Map();
  for (const functions of [fs, fs.promises] as unknown as Record<string, unknown>[]) {
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(functions))) {
      // The names with a capital are classes.
      if (typeof value !== "function" || !/^[a-z]/.test(name)) continue;
      functions[name] = watched(value as Callable, name);
    }
  }
  syncBuiltinESMExports();
  subscribe("child_process", noteProgram);
}

/** Returns what was seen, or nothing if a later run could not tell whether it still holds. */
export function stopWatching(): Sight[] | undefined {
  const sights = seen ? [...seen.values()] : undefined;
  seen = null;
  return sights;
}

function noteLook(look: Look, place: string): void {
  if (!seen || isLooking || seen.has(look + place)) return;
  isLooking = true;
  const { state, changedAt } = sightOf(look, place);
  isLooking = false;
  if (Math.abs(Date.now() - changedAt) < SETTLING_MS) seen = null;
  else seen.set(look + place, [look, place, state]);
}

/** A program's answer may rest on anything, so work that has started one cannot be checked. */
export function noteProgram(): void {
  seen = null;
}

/** Runs `ask`, whose answer is known to rest on these files alone. */
export function restingOn<T>(files: readonly string[], ask: () => T): T {
  for (const file of files) noteLook("file", file);
  const before = seen;
  try {
    return ask();
  } finally {
    seen = before;
  }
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
      if ((Buffer.isBuffer(place) && !isUtf8(place)) || (look === "names" && options?.recursive)) {
        seen = null;
      } else if (typeof place === "string" || Buffer.isBuffer(place)) noteLook(look, String(place));
      else if (place instanceof URL) noteLook(look, fileURLToPath(place));
      return Reflect.apply(target, self, args) as unknown;
    },
  });
}
