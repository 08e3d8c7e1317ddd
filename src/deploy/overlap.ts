import path from "node:path";
import { UsageError } from "../errors/errors.js";
import { linkTarget, printable } from "../files/names.js";
import { isSameFile, refuseOutputOnInput } from "../files/overlap.js";
import { entryAt, isWithin, realEntry, realPlace, targetAt } from "../hosts/files/paths.js";
import type { Destination } from "../hosts/host.js";
import type { Plan, PlannedFile } from "./plan.js";

/**
 * Refuses a deployment that would change what it copies. Returns the libraries that need no
 * copying, because a program's own search path led to the ones that an earlier deployment left.
 */
export async function refuseOverlap(
  { files, trees }: Plan,
  destination: Destination,
  to: string,
): Promise<Set<PlannedFile>> {
  const { folder } = destination;
  const answers = new Map<string, Promise<boolean>>();
  // One answer serves a whole file system, so a remote host is not asked about every file.
  const isShared = (input: string): Promise<boolean> => {
    const key = String(targetAt(input)?.dev);
    const answer = answers.get(key) ?? destination.shares(input);
    answers.set(key, answer);
    return answer;
  };
  const refuseWithin = async (output: string): Promise<void> => {
    for (const [tree, real] of realTrees) {
      if (!isWithin(real, output) || !(await isShared(real))) continue;
      throw new UsageError(printable(`--to ${to} would write into the input ${tree}`), {
        hint: "Give --to a folder outside it.",
      });
    }
  };
  const realTrees = trees.map((tree) => [tree, realPlace(tree)] as const);
  const inputs = new Map(
    files.filter(({ kind }) => kind === "file").map(({ source }) => [identityOf(source), source]),
  );
  const refuseOn = async (output: string): Promise<void> => {
    const input = inputs.get(identityOf(output));
    if (input !== undefined && (await isShared(input)))
      refuseOutputOnInput("--to", output, [input]);
  };

  await refuseWithin(realPlace(folder));
  await refuseOn(folder);
  const inPlace = new Set<PlannedFile>();
  for (const file of files) {
    const output = path.join(folder, file.name);
    await refuseWithin(file.kind === "folder" ? realPlace(output) : realEntry(output));
    if (file.isInstalled && isSameFile(output, file.source) && (await isShared(file.source))) {
      inPlace.add(file);
    } else if (!isLinkAgain(file, output)) await refuseOn(output);
  }
  return inPlace;
}

/** A tree's absolute link may lead to an input, and so does the copy from last time. */
function isLinkAgain(file: PlannedFile, output: string): boolean {
  const isLink = entryAt(output)?.isSymbolicLink() ?? false;
  return file.kind === "link" && isLink && linkTarget(output) === file.target;
}

function identityOf(place: string): string {
  const stats = targetAt(place);
  return `${stats?.dev}:${stats?.ino}`;
}
