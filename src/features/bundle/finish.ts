import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import pLimit from "p-limit";
import { UsageError, WorkError } from "../../base/errors.js";
import { onDisk, withBytesShown } from "../../base/files/names.js";
import { parentsOf } from "../../base/files/paths.js";
import { withTemporaryFolder } from "../../base/files/temporary.js";
import { defaultJobs } from "../../engine/steps/resources.js";
import { hasErrors } from "../../irix/check/check.js";
import { formatReports } from "../../irix/check/format.js";
import { checkTree } from "../../irix/check/tree.js";
import { libdirOf, toolPath, type Toolchain } from "../../toolchain/toolchain.js";
import { loadableIn } from "./given.js";
import type { BundlePart, Piece } from "./part.js";

/** Refuses two pieces of one name, and any piece below a file or a link. */
export function refuseClashes(parts: readonly BundlePart[]): void {
  const pieces = parts.flatMap((part) => part.pieces);
  const byName = new Map(pieces.map((piece) => [piece.name, piece]));
  for (const piece of pieces) {
    const same = byName.get(piece.name);
    const isShared = same === piece || (same?.kind === "folder" && piece.kind === "folder");
    const above = parentsOf(piece.name).flatMap((name) => byName.get(name) ?? []);
    const other = isShared ? above.find(({ kind }) => kind !== "folder") : same;
    if (!other) continue;
    const [first, second] = [piece, other].map(({ origin, name }) => origin ?? name);
    throw new UsageError(
      "name-clash",
      withBytesShown(`${first} and ${second} would both take ${other.name}`),
      { hint: "Leave one of them out, or rename it." },
    );
  }
}

export async function stripAll(
  parts: readonly BundlePart[],
  toolchain: Toolchain,
  signal: AbortSignal,
): Promise<void> {
  await pLimit(defaultJobs()).map(
    parts.flatMap((part) => part.pieces),
    async (piece) => {
      if (piece.kind !== "file" || !loadableIn(piece)) return;
      const { stdout, stderr, failed } = await execa(
        toolPath(toolchain, "strip"),
        ["-", "-o", "-"],
        {
          input: piece.bytes,
          encoding: "buffer",
          maxBuffer: Infinity,
          stripFinalNewline: false,
          reject: false,
        },
      );
      signal.throwIfAborted();
      if (failed) {
        const reason = Buffer.from(stderr).toString().trim();
        throw new WorkError(
          "bad-binary",
          `${withBytesShown(piece.origin ?? piece.name)} cannot be stripped: ${reason}`,
          {
            hint: "`xtc check` may say what is wrong with it.",
          },
        );
      }
      piece.bytes = Buffer.from(stdout);
    },
  );
}

/** Applies `xtc check` to the files as they will be installed, and returns how many it checked. */
export function checkAll(parts: readonly BundlePart[], toolchain: Toolchain): Promise<number> {
  return withTemporaryFolder((folder) => {
    for (const piece of parts.flatMap((part) => part.pieces)) lay(piece, folder);
    const folders = [path.join(folder, libdirOf(toolchain))];
    const reports = checkTree(folder, { toolchain, folders });
    const failing = reports.filter(({ findings }) => hasErrors(findings));
    if (failing.length === 0) return Promise.resolve(reports.length);
    const text = formatReports(failing).replaceAll(`${folder}/`, "");
    throw new WorkError("bad-binary", `the bundle fails the check:\n${text}`, {
      hint: "`xtc explain RULE` says what each rule is for.",
    });
  });
}

function lay(piece: Piece, folder: string): void {
  // No rule is about a name that is not UTF-8, and no library has one.
  const place = path.join(folder, withBytesShown(piece.name));
  mkdirSync(path.dirname(place), { recursive: true });
  if (piece.kind === "link") symlinkSync(onDisk(piece.target), place);
  if (piece.kind === "file") writeFileSync(place, piece.bytes, { mode: piece.mode });
}
