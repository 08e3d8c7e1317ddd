import { statSync, type BigIntStats } from "node:fs";
import path from "node:path";
import { UsageError } from "../errors.js";
import { listFolder, onDisk, withBytesShown } from "./names.js";
import { realPath } from "./paths.js";

/** Whether two paths lead to one file or folder, by whatever links. */
export function isSameFile(first: string, second: string): boolean {
  const identity = identityOf(first);
  return identity !== undefined && identity === identityOf(second);
}

/** Whether `place` is `folder` or below it, by whatever links. It need not exist. */
export function liesIn(place: string, folder: string): boolean {
  const identity = identityOf(folder);
  if (identity === undefined) return false;
  for (let at = realPath(place); ; at = path.dirname(at)) {
    if (identityOf(at) === identity) return true;
    if (at === path.dirname(at)) return false;
  }
}

/** Refuses an output that is one of the command's inputs. `option` is what named the output. */
export function refuseOutputOnInput(
  option: string,
  output: string,
  inputs: readonly string[],
): void {
  const real = realPath(output);
  const identity = identityOf(real) ?? identityOf(output);
  if (identity === undefined) return;
  const input = inputs.find((each) => identityOf(each) === identity);
  if (input === undefined) return;
  throw new UsageError(
    "output-on-input",
    withBytesShown(`${option} ${output} would overwrite the input ${input}`),
    {
      hint: `Give ${option} another path.`,
    },
  );
}

/** Refuses an output that would change or add a file in one of these folders. */
export function refuseOutputInFolder(
  option: string,
  output: string,
  folders: readonly string[],
): void {
  const folder = folders.find((each) => liesIn(output, each));
  if (folder === undefined) return;
  throw new UsageError(
    "output-on-input",
    withBytesShown(`${option} ${output} would write in the input ${folder}`),
    {
      hint: `Give ${option} a path outside that folder.`,
    },
  );
}

/**
 * Refuses an output on any input. A folder among the inputs stands for all that it holds or links
 * to.
 */
export function refuseOutputInTrees(
  option: string,
  output: string,
  inputs: readonly string[],
): void {
  const folders = inputs.filter((input) => statsOf(input)?.isDirectory());
  refuseOutputOnInput(option, output, inputs);
  refuseOutputInFolder(option, output, folders);
  if (!statsOf(realPath(output))) return;
  refuseOutputOnInput(option, output, folders.flatMap(filesIn));
}

function filesIn(folder: string): string[] {
  return listFolder(folder).flatMap(({ name, kind }) => {
    const place = path.join(folder, name);
    if (name === ".git") return [];
    return kind.isDirectory() ? filesIn(place) : [place];
  });
}

function identityOf(place: string): string | undefined {
  const stats = statsOf(place);
  return stats && `${stats.dev}:${stats.ino}`;
}

function statsOf(place: string): BigIntStats | undefined {
  try {
    return statSync(onDisk(place), { bigint: true, throwIfNoEntry: false });
  } catch {
    // What cannot be reached cannot be overwritten either, and its user reports the cause.
    return undefined;
  }
}
