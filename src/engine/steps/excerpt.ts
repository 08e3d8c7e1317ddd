import { existsSync } from "node:fs";
import path from "node:path";

const EXCERPT_LINES = 8;
const LINE_LENGTH = 400;

const ERROR = /(^|: )(fatal )?error: |^CMake Error|^(fatal|tar): /;
const KILLED = /\bKilled\b|out of memory|cannot allocate memory|bad_alloc/i;
/** Ninja's own lines: they end an error, and are never the cause. */
const NINJA = /^(\[\d+\/\d+\] |FAILED: |ninja: build stopped)/;

export interface Excerpt {
  /** The first real error with the lines that explain it, or else the end of the output. */
  excerpt: string;
  wasKilled: boolean;
}

/** Makes a message name the files that the user edits, in place of a step's copies of them. */
export function pointAtTrees(message: string, folder: string, trees: readonly string[]): string {
  if (trees.length === 0) return message;
  const relative = message.replaceAll(`${folder}/source/`, "../source/");
  return relative.replace(/\.\.\/source\/([^\s:]+)/g, (whole, name: string) => {
    return trees.map((tree) => path.join(tree, name)).find(existsSync) ?? whole;
  });
}

export async function excerptOf(lines: AsyncIterable<string> | Iterable<string>): Promise<Excerpt> {
  const last: string[] = [];
  const error: string[] = [];
  let isErrorWhole = false;
  let isEchoedCommand = false;
  let wasKilled = false;
  for await (const whole of lines) {
    const line = whole.length > LINE_LENGTH ? `${whole.slice(0, LINE_LENGTH)}...` : whole;
    const isNoise = isEchoedCommand || NINJA.test(line);
    isEchoedCommand = line.startsWith("FAILED: ");
    isErrorWhole ||= error.length === EXCERPT_LINES || (isNoise && error.length > 0);
    if (isNoise || line.trim() === "") continue;
    wasKilled ||= KILLED.test(line);
    if (!isErrorWhole && (error.length > 0 || ERROR.test(line))) error.push(line);
    if (last.push(line) > EXCERPT_LINES) last.shift();
  }
  return { excerpt: (error.length > 0 ? error : last).join("\n"), wasKilled };
}
