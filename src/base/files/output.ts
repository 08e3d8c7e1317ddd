import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from "node:fs";
import path from "node:path";
import { systemErrorCode, UsageError } from "../errors.js";
import { moveIntoPlace } from "./durable.js";
import { realPath } from "./paths.js";

/** These may lead to a plain file, which whoever started xtc holds open. */
const OPEN_STREAM = /^\/(dev\/(stdout|stderr|fd\/\d+)|proc\/self\/fd\/\d+)$/;

/** Refuses, before any work, a path that no file can have. `option` is what named it. */
export function checkOutput(option: string, output: string, { makesFolder = false } = {}): void {
  const refusal = (problem: string, hint: string): UsageError =>
    new UsageError("bad-output", `${option} ${output}: ${problem}`, { hint });
  if (output === "") throw refusal("that is no name", "Give the name of a file.");
  if (isStream(output)) return;
  const real = realPath(output);
  if (output.endsWith("/") || statsOf(real)?.isDirectory()) {
    throw refusal("that is a folder", "Give the name of a file.");
  }
  let folder = path.dirname(real);
  while (makesFolder && !statsOf(folder)) folder = path.dirname(folder);
  if (!statsOf(folder)?.isDirectory()) throw refusal(`no such folder: ${folder}`, "Make it first.");
}

/**
 * Lends a path to write to. Only if `write` succeeds does that file take the place of `output`, or
 * of what it links to. A device or a pipe is written directly.
 */
export async function replaceOutput<T>(
  output: string,
  write: (file: string) => T | Promise<T>,
): Promise<T> {
  if (isStream(output)) return write(output);
  const real = realPath(output);
  mkdirSync(path.dirname(real), { recursive: true });
  const draft = new Draft(real, path.basename(output));
  try {
    const result = await write(draft.file);
    draft.publish();
    return result;
  } finally {
    draft.discard();
  }
}

export function writeOutput(output: string, text: string): Promise<void> {
  return replaceOutput(output, (file) => writeFileSync(file, text));
}

/**
 * Writes every file or, if one of them cannot be written, none. A link is replaced, not followed.
 */
export function writeAll(files: readonly { place: string; bytes: Buffer }[]): void {
  const drafts: Draft[] = [];
  try {
    for (const { place, bytes } of files) {
      const draft = new Draft(place, path.basename(place));
      drafts.push(draft);
      writeFileSync(draft.file, bytes);
    }
    for (const draft of drafts) draft.publish();
  } finally {
    for (const draft of drafts) draft.discard();
  }
}

/**
 * A file on its way to `place`. It has the name that the user gave, since tools go by the suffix.
 */
class Draft {
  readonly file: string;

  constructor(
    private readonly place: string,
    name: string,
  ) {
    this.file = path.join(mkdtempSync(path.join(path.dirname(place), ".xtc-")), name);
  }

  publish(): void {
    const earlier = statsOf(this.place);
    if (earlier) chmodSync(this.file, earlier.mode & 0o777);
    moveIntoPlace(this.file, this.place);
  }

  discard(): void {
    rmSync(path.dirname(this.file), { recursive: true, force: true });
  }
}

function isStream(output: string): boolean {
  const stats = statsOf(output);
  return (
    OPEN_STREAM.test(output) || (stats !== undefined && !stats.isFile() && !stats.isDirectory())
  );
}

function statsOf(place: string): Stats | undefined {
  try {
    return statSync(place, { throwIfNoEntry: false });
  } catch (error) {
    if (systemErrorCode(error) === "ENOTDIR") return undefined;
    throw error;
  }
}
