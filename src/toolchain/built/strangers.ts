import { linkSync, lstatSync, mkdirSync } from "node:fs";
import path from "node:path";
import { WorkError } from "../../base/errors.js";
import { onDisk, withBytesShown } from "../../base/files/names.js";
import { filesUnder } from "../../base/files/tree.js";

/** Carries what a user has added to the toolchain's folder `from` over to its successor `to`. */
export function keepStrangers(from: string, to: string, isOwn: (name: string) => boolean): void {
  for (const name of filesUnder(from).filter((each) => !isOwn(each))) {
    const [present, wanted] = [path.join(from, name), path.join(to, name)];
    if (lstatSync(onDisk(wanted), { throwIfNoEntry: false })) {
      throw new WorkError(
        "in-the-way",
        withBytesShown(`${present} is in the way, and xtc did not put it there`),
        {
          hint: "Move it elsewhere, and run the command again.",
        },
      );
    }
    mkdirSync(onDisk(path.dirname(wanted)), { recursive: true });
    linkSync(onDisk(present), onDisk(wanted));
  }
}
