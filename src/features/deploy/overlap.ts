import path from "node:path";
import { UsageError } from "../../base/errors.js";
import { linkTarget, withBytesShown } from "../../base/files/names.js";
import { isSameFile, refuseOutputOnInput } from "../../base/files/overlap.js";
import { isWithin, linkStatsAt, realEntry, realPath, statsAt } from "../../base/files/paths.js";
import type { Destination } from "../../hosts/host.js";
import type { DeliveredFile, Delivery } from "./delivery.js";

/**
 * Refuses a deployment that would change what it copies. Returns the libraries that need no
 * copying, because a program's own search path led to the ones that an earlier deployment left.
 */
export async function refuseOverlap(
  { files, trees }: Delivery,
  destination: Destination,
  to: string,
): Promise<Set<DeliveredFile>> {
  const { folder } = destination;
  const answers = new Map<string, Promise<boolean>>();
  // One answer serves a whole file system, so a remote host is not asked about every file.
  const isShared = (input: string): Promise<boolean> => {
    const key = String(statsAt(input)?.dev);
    const answer = answers.get(key) ?? destination.shares(input);
    answers.set(key, answer);
    return answer;
  };
  const refuseWithin = async (output: string): Promise<void> => {
    for (const [tree, real] of realTrees) {
      if (!isWithin(output, real) || !(await isShared(real))) continue;
      throw new UsageError(
        "output-on-input",
        withBytesShown(`--to ${to} would write into the input ${tree}`),
        {
          hint: "Give --to a folder outside it.",
        },
      );
    }
  };
  const realTrees = trees.map((tree) => [tree, realPath(tree)] as const);
  const inputs = new Map(
    files.filter(({ kind }) => kind === "file").map(({ source }) => [identityOf(source), source]),
  );
  const refuseOn = async (output: string): Promise<void> => {
    const input = inputs.get(identityOf(output));
    if (input !== undefined && (await isShared(input)))
      refuseOutputOnInput("--to", output, [input]);
  };

  await refuseWithin(realPath(folder));
  await refuseOn(folder);
  const inPlace = new Set<DeliveredFile>();
  for (const file of files) {
    const output = path.join(folder, file.name);
    await refuseWithin(file.kind === "folder" ? realPath(output) : realEntry(output));
    if (file.isInstalled && isSameFile(output, file.source) && (await isShared(file.source))) {
      inPlace.add(file);
    } else if (!isLinkAgain(file, output)) await refuseOn(output);
  }
  return inPlace;
}

/** A tree's absolute link may lead to an input, and so does the copy from last time. */
function isLinkAgain(file: DeliveredFile, output: string): boolean {
  const isLink = linkStatsAt(output)?.isSymbolicLink() ?? false;
  return file.kind === "link" && isLink && linkTarget(output) === file.target;
}

function identityOf(place: string): string {
  const stats = statsAt(place);
  return `${stats?.dev}:${stats?.ino}`;
}
