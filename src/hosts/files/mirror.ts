import path from "node:path";
import { UsageError } from "../../base/errors.js";
import { warn } from "../../base/events.js";
import { withBytesShown } from "../../base/files/names.js";
import {
  currentFolder,
  isWithin,
  parentsOf,
  realEntry,
  realPath,
  statsAt,
} from "../../base/files/paths.js";
import { isOfTheBuild, pathsIn } from "./arguments.js";
import { contentsOf, foldersBelow, snapshotOf, type Content } from "./contents.js";
import { OPEN_FOLDER, type Entry } from "./entries.js";

const STICKY = 0o1000;

/** Which files of this machine a program on another is to see. */
export interface Sharing {
  /** The files and folders of `--with`. */
  given: readonly string[];
  /** A build's absolute paths are of this machine. A user's are of the remote one. */
  fromBuild: boolean;
}

export function givenPlaces(places: readonly string[] = []): readonly string[] {
  const missing = places.find((place) => !statsAt(place));
  if (missing === undefined) return places;
  throw new UsageError("no-such-file", `--with ${withBytesShown(missing)}: no such file or folder`);
}

/**
 * The part of this machine's tree that a remote run gets. Everything keeps its path, below a remote
 * folder that stands for the root, so a relative path means the same on both sides.
 */
export class Mirror {
  readonly here = currentFolder();
  readonly args: string[];
  /** The key is the absolute path on this machine, which is also each one's name. */
  readonly entries = new Map<string, Entry>();
  /** The real paths that the run was given: the program may write at and below them. */
  private readonly places = new Set([this.here]);
  /** The real paths that arguments name. */
  private readonly named = new Set<string>();
  /** What `--with` names outside the current folder is also seen within it, by its last name. */
  private readonly aliases = new Map<string, string>();

  constructor(
    args: readonly string[],
    readonly sharing: Sharing,
  ) {
    this.addFolder(this.here);
    const given = sharing.given.map((place) => this.reach(place).at);
    for (const place of given) this.addContents(contentsOf(place));
    for (const place of given) this.addAlias(place);
    this.args = args.map((argument) => this.addArgument(argument));
    // A program in a build may count on the folders that the build has made for it.
    if (sharing.fromBuild) foldersBelow(this.here).forEach((folder) => this.addFolder(folder));
  }

  /** The path on this machine for which a path in the mirror stands. */
  localPath(place: string): string {
    for (const [alias, original] of this.aliases) {
      if (isWithin(place, alias)) return original + place.slice(alias.length);
    }
    return place;
  }

  isNamed(real: string): boolean {
    return this.named.has(real);
  }

  /** Whether the run was given a real path. The argument parse.c stands for parse.h too. */
  allows(real: string): boolean {
    const named = [...this.named];
    return (
      [...parentsOf(real), real, "/"].some((place) => this.places.has(place)) ||
      named.some((place) =>
        real.startsWith(place.slice(0, -path.extname(place).length || undefined)),
      )
    );
  }

  /** Whether a folder has to be made before a path that an argument names can be. */
  leadsToNamed(real: string): boolean {
    return [...this.named].some((place) => isWithin(place, real));
  }

  /** Makes a folder in the mirror, with those that lead to it. */
  addFolder(folder: string): void {
    for (const name of [...parentsOf(folder), folder]) {
      if (name === "/" || this.entries.has(name) || this.localPath(name) !== name) continue;
      this.entries.set(name, { kind: "folder", name, mode: OPEN_FOLDER });
    }
  }

  private addContents(contents: Iterable<Content>): void {
    for (const entry of contents) {
      if (entry.name === "/" || this.localPath(entry.name) !== entry.name) continue;
      this.entries.set(entry.name, entry);
      this.places.add(realPath(entry.name));
    }
  }

  private addAlias(place: string): void {
    const name = path.join(this.here, path.basename(place));
    if (isWithin(place, this.here) || this.entries.has(name)) return;
    this.entries.set(name, { kind: "link", name, target: path.relative(this.here, place) });
    this.aliases.set(name, place);
  }

  /** Returns the argument as the remote program must have it. */
  private addArgument(argument: string): string {
    for (const { lead, place } of pathsIn(argument)) {
      if (path.isAbsolute(place) && !this.isLocal(place)) return argument;
      const { at, isSame } = this.reach(place);
      this.addNamed(at);
      if (isSame) continue;
      const end = place.endsWith("/") ? "/" : "";
      const relative = path.relative(this.here, at);
      return lead + (/^\.\.(\/|$)/.test(relative) ? relative : `./${relative || "."}`) + end;
    }
    return argument;
  }

  private isLocal(place: string): boolean {
    const { given, fromBuild } = this.sharing;
    const real = realPath(place);
    if (given.some((each) => isWithin(real, realPath(each)))) return true;
    return fromBuild && isOfTheBuild(place, this.here);
  }

  private addNamed(place: string): void {
    if (this.localPath(place) !== place) return;
    const isSent = this.places.has(realPath(place)) && place !== this.here;
    const stats = statsAt(place);
    this.places.add(realPath(place));
    if (!stats?.isDirectory()) {
      this.named.add(realPath(place));
      return this.addContents(contentsOf(place));
    }
    this.addFolder(place);
    // What is in a folder such as /tmp is other people's.
    if (isSent || stats.mode & STICKY) return;
    const contents = snapshotOf(place);
    if (contents) return this.addContents(contents);
    const folder = withBytesShown(place);
    warn(`${folder} holds too much to send unasked; --with sends what is read there`);
  }

  /**
   * Makes the folders that a path passes through, and finds its place. `isSame` says whether the
   * same text leads there in the mirror, which has no links and must not be left.
   */
  private reach(place: string): { at: string; isSame: boolean } {
    const steps = [this.here];
    let isSame = !path.isAbsolute(place);
    for (const part of place.split("/")) {
      const from = steps.at(-1) ?? this.here;
      if (
        part === ".." &&
        (from === "/" || realPath(`${from}/..`) !== realPath(path.dirname(from)))
      ) {
        isSame = false;
      }
      steps.push(path.join(from, part));
    }
    const at = isSame ? path.resolve(this.here, place) : realEntry(place);
    for (const folder of isSame ? steps.slice(0, -1) : parentsOf(at)) {
      if (statsAt(folder)?.isDirectory()) this.addFolder(folder);
    }
    return { at, isSame };
  }
}
