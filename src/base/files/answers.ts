// A command that only had to look, such as an up-to-date build, leaves its answer with a list of all
// that it looked at. While none of that has changed, the answer is given without the work.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { isReadOnlyError } from "../errors.js";
import { digestValue } from "./digest.js";
import { replaceFile } from "./durable.js";
import { commandFile, xtcHome } from "../locations.js";
import { sightOf, type Look, type Sight } from "../watch/sight.js";
import { startWatching, stopWatching } from "../watch/watch.js";

/** Returns the answer that still holds. Without one, the work from here on is watched. */
export function recallAnswer(question: readonly string[]): string | undefined {
  const file = fileOf(question);
  const [seal, answer = "", ...looks] = existsSync(file)
    ? readFileSync(file, "utf8").split("\0")
    : [];
  const sights = looks.map((entry): Sight => {
    const gap = entry.indexOf(" ");
    const [look, subject] = [entry.slice(0, gap) as Look, entry.slice(gap + 1)];
    return [look, subject, sightOf(look, subject).state];
  });
  if (seal === sealOf(question, answer, sights)) return answer;
  startWatching();
  // This notes xtc itself, since another release may answer otherwise.
  existsSync(commandFile);
  return undefined;
}

/** Keeps an answer, if the work that led to it was watched and can be checked. */
export function keepAnswer(question: readonly string[], answer: string): void {
  const sights = stopWatching();
  if (!sights) return;
  const looks = sights.map(([look, place]) => `${look} ${place}`);
  try {
    replaceFile(fileOf(question), [sealOf(question, answer, sights), answer, ...looks].join("\0"));
  } catch (error) {
    if (!isReadOnlyError(error)) throw error;
  }
}

function fileOf(question: readonly string[]): string {
  return path.join(xtcHome(), "answers", digestValue(question).slice(0, 16));
}

/** It covers the stored text too, so a file that is spoilt is only out of date. */
function sealOf(question: readonly string[], answer: string, sights: readonly Sight[]): string {
  const setting = [process.execPath, commandFile, process.getuid?.()];
  return digestValue([question, answer, setting, sights]);
}
