import { statSync } from "node:fs";
import path from "node:path";
import { slugOf } from "../../formats/patch/mail.js";

/** A patch that needs a file. `file` is the one that it has had so far. */
export interface Unplaced {
  subject: string;
  file: string | undefined;
}

/**
 * A file for each patch, such that the recipe's `entries` give them in this order. As few as
 * possible change their name. The result is undefined for a patch that no writable folder can take.
 */
export function placePatches(
  patches: readonly Unplaced[],
  entries: readonly string[],
  isWritable: (place: string) => boolean,
): (string | undefined)[] {
  const open = entries.map((entry) => statSync(entry).isDirectory() && isWritable(entry));
  const homes = patches.map(({ file }) =>
    entries.findIndex((entry) => file !== undefined && [file, path.dirname(file)].includes(entry)),
  );
  let reached = 0;
  let lastSingle = -1;
  const chosen = homes.map((home, index) => {
    if (home >= reached && home !== lastSingle) {
      if (entries[home] === patches[index]?.file) lastSingle = home;
      return (reached = home);
    }
    const isLast = homes.slice(index + 1).every((later) => later < reached);
    const entry = isLast ? open.lastIndexOf(true) : open.indexOf(true, reached);
    return entry < reached ? -1 : (reached = entry);
  });

  const files: (string | undefined)[] = patches.map(() => undefined);
  for (const [position, entry] of entries.entries()) {
    const members = [...patches.entries()].filter(([index]) => chosen[index] === position);
    const names = namesInOrder(
      members.map(([index, { subject, file }]) => ({
        subject,
        file: homes[index] === position ? file : undefined,
      })),
    );
    for (const [at, [index, { file }]] of members.entries()) {
      files[index] = file === entry ? entry : path.join(entry, names[at] ?? "");
    }
  }
  return files;
}

/** A new patch takes the next number. Only if that is taken, or the order is wrong, do all move. */
function namesInOrder(patches: readonly Unplaced[]): string[] {
  const numberOf = (name: string): number => Number(/^\d*/.exec(name)?.[0]);
  const numbered = (number: number, { subject, file }: Unplaced, width = 4): string => {
    const stem = file ? path.basename(file).replace(/^\d+[-_]?/, "") : `${slugOf(subject)}.patch`;
    return `${String(number).padStart(width, "0")}-${stem}`.replace("-.", ".");
  };
  const names: string[] = [];
  for (const patch of patches) {
    const last = names.at(-1) ?? "";
    const width = /^\d+/.exec(last)?.[0].length;
    names.push(patch.file ? path.basename(patch.file) : numbered(numberOf(last) + 1, patch, width));
  }
  const fits = names.every((name, index) => {
    const next = names[index + 1];
    const isShared = patches[index]?.file === undefined && numberOf(name) === numberOf(next ?? "");
    return next === undefined || (name < next && !isShared);
  });
  return fits ? names : patches.map((patch, index) => numbered(index + 1, patch));
}
