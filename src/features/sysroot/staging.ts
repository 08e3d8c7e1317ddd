import { existsSync, mkdirSync, rmSync, type PathLike } from "node:fs";
import path from "node:path";
import { WorkError } from "../../base/errors.js";
import { onDisk, withBytesShown } from "../../base/files/names.js";
import type { StagedEntry, StagedTree } from "./links.js";

export const LIMITS = { bytes: 8e9, entries: 500_000 };

/**
 * A tree as it arrives. Links are only noted, to be made once every file is in place, so nothing
 * is ever written through one. Names are those of `nameOf`, and so keep their bytes.
 */
export class Staging {
  /** What the source had but could not be taken, with the reason. */
  readonly skipped: { path: string; reason: string }[] = [];
  bytes = 0;
  private readonly entries = new Map<string, StagedEntry>();
  private readonly spellings = new Map<string, string>();

  constructor(
    readonly folder: string,
    /** The archive, folder or host, for messages. */
    readonly origin: string,
    private readonly foldsCase = hasCaselessNames(folder),
  ) {}

  get tree(): StagedTree {
    return this.entries;
  }

  addFolder(name: string): void {
    const place = this.clean(name);
    if (place === "" || this.entries.get(place)?.kind === "folder") return;
    this.claim(place, { kind: "folder" });
    mkdirSync(this.pathOf(place));
  }

  /** Returns the path at which the caller is to write it. */
  addFile(name: string, size: number): PathLike {
    this.bytes += size;
    if (this.bytes > LIMITS.bytes) throw this.tooLarge(`${LIMITS.bytes / 1e9} GB`);
    const place = this.clean(name);
    this.claim(place, { kind: "file" });
    return this.pathOf(place);
  }

  addLink(name: string, target: string): void {
    this.claim(this.clean(name), { kind: "link", target });
  }

  /** Notes a device, a pipe or the like, which no sysroot needs. */
  skipSpecial(name: string): void {
    this.skipped.push({ path: name, reason: "not a file, folder or link" });
  }

  entryAt(name: string): StagedEntry | undefined {
    return this.entries.get(this.clean(name));
  }

  pathOf(name: string): PathLike {
    return onDisk(path.join(this.folder, this.clean(name)));
  }

  /** IRIX's tar keeps a leading slash. */
  private clean(name: string): string {
    const parts = name.split("/").filter((part) => part !== "" && part !== ".");
    if (!parts.includes("..")) return parts.join("/");
    throw this.refusal(`the entry ${JSON.stringify(withBytesShown(name))} leads out of the tree`);
  }

  private claim(place: string, entry: StagedEntry): void {
    if (this.entries.size >= LIMITS.entries) throw this.tooLarge(`${LIMITS.entries} entries`);
    const parent = path.posix.dirname(place);
    const above = this.entries.get(parent)?.kind ?? "folder";
    if (above !== "folder") throw this.refusal(`it has entries below the ${above} ${parent}`);
    this.addFolder(parent);
    this.refuseTwin(place);
    // As in tar, the later of two entries wins.
    const earlier = place === "" ? "folder" : this.entries.get(place)?.kind;
    if (earlier !== undefined && [earlier, entry.kind].includes("folder")) {
      throw this.refusal(`${place || "/"} is both a ${earlier} and a ${entry.kind}`);
    }
    if (earlier === "file") rmSync(this.pathOf(place));
    this.entries.set(place, entry);
  }

  private refuseTwin(place: string): void {
    if (!this.foldsCase) return;
    const twin = this.spellings.get(place.toLowerCase()) ?? place;
    this.spellings.set(place.toLowerCase(), twin);
    if (twin === place) return;
    throw new WorkError(
      "name-clash",
      `${this.origin}: ${withBytesShown(`${twin} and ${place}`)} are one name on this file system`,
      {
        hint: "Set XTC_HOME to a folder on a case-sensitive volume, outside the cache folder.",
      },
    );
  }

  private refusal(reason: string): WorkError {
    return new WorkError("bad-tar", `${this.origin}: ${withBytesShown(reason)}`, {
      hint: "Pack the tree again from its root, the folder that holds usr.",
    });
  }

  private tooLarge(limit: string): WorkError {
    return new WorkError("too-large", `${this.origin}: a sysroot may have at most ${limit}`, {
      hint: "Import only usr/include and the library folders.",
    });
  }
}

function hasCaselessNames(folder: string): boolean {
  return existsSync(path.join(path.dirname(folder), path.basename(folder).toUpperCase()));
}
