import path from "node:path";
import { UsageError } from "../../base/errors.js";
import { withBytesShown } from "../../base/files/names.js";
import { isSameFile } from "../../base/files/overlap.js";
import { parentsOf, realPath } from "../../base/files/paths.js";
import type { Entry } from "../files/entries.js";
import type { Mirror } from "../files/mirror.js";
import type { Job } from "../host.js";
import { ROOT } from "./mirrored.js";

const NAMES = "names";

/** How to start a program so that it sees a certain name. */
export interface Naming {
  /** The word that starts it. */
  word: string;
  /** A folder to put first on PATH. */
  searched?: string | undefined;
  /** What to send, besides the mirror. */
  entries: Entry[];
}

/**
 * An old shell cannot choose argv[0], but passes on the word that it was given. So the program gets
 * a link at which that word finds it: in the mirror for a path, and on PATH for a bare name.
 */
export function nameProgram(
  { program, argv0 }: Job,
  mirror: Mirror,
  remote: { folder: string; program: string; hasLauncher: boolean },
): Naming {
  const name = argv0 ?? program;
  const refuse = (reason: string): never => {
    throw new UsageError(
      "unsafe-path",
      `${withBytesShown(JSON.stringify(name))} cannot be a program's name over SSH: ${reason}`,
      {
        hint: "Give --argv0 another name.",
      },
    );
  };
  if (/(^|\/)\.{0,2}$/.test(name)) refuse("no file can have it");
  if (/^-.*=/s.test(name)) refuse("it starts with - and holds =");
  const link = (): void => {
    let place = path.isAbsolute(name) ? "/" : mirror.here;
    for (const part of name.split("/")) {
      if (place === "/" && part === "..") refuse("it leads above the root");
      mirror.addFolder(place);
      place = path.join(place, part);
    }
    const isUsed = mirror.entries.has(place) || mirror.isNamed(realPath(place));
    const isBlocked = parentsOf(place).some((each) => mirror.entries.get(each)?.kind !== "folder");
    if (isBlocked || (isUsed && !isSameFile(place, program))) {
      refuse("the run has another file there");
    }
    mirror.entries.set(place, { kind: "link", name: place, target: remote.program });
  };
  const isBare = !name.includes("/");
  // A launcher may search PATH, or open the name as a file.
  if (!isBare || remote.hasLauncher) link();
  return {
    word: path.isAbsolute(name) ? path.posix.join(remote.folder, ROOT) + name : name,
    searched: isBare ? path.posix.join(remote.folder, NAMES) : undefined,
    entries: isBare ? [{ kind: "link", name: `${NAMES}/${name}`, target: remote.program }] : [],
  };
}
