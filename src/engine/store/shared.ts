import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import path from "node:path";
import { execa } from "execa";
import { z } from "zod";
import { WorkError } from "../../base/errors.js";
import { digestFile } from "../../base/files/digest.js";
import { moveIntoPlace, replaceFile } from "../../base/files/durable.js";
import { scrubbedEnvironment } from "../../base/process/environment.js";
import { parseJson } from "../../formats/json.js";
import { isStored } from "./entry.js";
import { entryName, outputOf, type Keyed } from "./layout.js";
import { withMutex } from "./mutex.js";
import { openWorkspace, publish } from "./workspace.js";

const ENTRY_VERSION = 1;
const MAX_ENTRY_BYTES = 4096;

const entrySchema = z.object({
  version: z.literal(ENTRY_VERSION),
  key: z.string(),
  sha256: z.string().regex(/^[0-9a-f]{64}$/),
});

/** A folder of finished steps: for each, a small JSON file that names an archive by its digest. */
export class SharedCache {
  private readonly folder: string;

  constructor(top: string) {
    // Keys hold the versions of the build machine's programs, which are the same on every kind of
    // machine.
    this.folder = path.resolve(top, `${process.platform}-${process.arch}`);
  }

  offers(step: Keyed): boolean {
    return existsSync(this.entryFile(step));
  }

  /** Puts an offered step in the store. A damaged one is a WorkError, and leaves nothing there. */
  fetch(step: Keyed, signal: AbortSignal): Promise<void> {
    return withMutex(entryName(step), { signal }, async () => {
      if (isStored(step)) return;
      const archive = this.verifiedArchive(step);
      const workspace = await openWorkspace(step, signal);
      await tar(["-xzof", archive, "-C", workspace.out], signal);
      await publish(step, workspace);
    });
  }

  /** Adds a stored step, unless it is there and sound. Files appear by rename, the entry last. */
  async add(step: Keyed, signal: AbortSignal): Promise<void> {
    if (this.isSound(step)) return;
    await mkdir(this.folder, { recursive: true });
    const partial = path.join(this.folder, `partial-${randomUUID()}`);
    try {
      await tar(["-czf", partial, "-C", outputOf(step), "."], signal);
      const sha256 = digestFile(partial);
      moveIntoPlace(partial, this.archiveFile(sha256));
      const entry: z.infer<typeof entrySchema> = { version: ENTRY_VERSION, key: step.key, sha256 };
      replaceFile(this.entryFile(step), `${JSON.stringify(entry, null, 2)}\n`);
    } finally {
      await rm(partial, { force: true });
    }
  }

  private isSound(step: Keyed): boolean {
    try {
      return this.offers(step) && Boolean(this.verifiedArchive(step));
    } catch (error) {
      if (error instanceof WorkError) return false;
      throw error;
    }
  }

  private verifiedArchive(step: Keyed): string {
    const file = this.entryFile(step);
    const entry = readEntry(file);
    if (!entry)
      throw new WorkError(
        "bad-shared-step",
        `${file} is not a cache entry of version ${ENTRY_VERSION}`,
      );
    if (entry.key !== step.key)
      throw new WorkError("bad-shared-step", `${file} is the entry of another step`);
    const archive = this.archiveFile(entry.sha256);
    if (!existsSync(archive)) throw new WorkError("bad-shared-step", `${archive} is missing`);
    if (digestFile(archive) === entry.sha256) return archive;
    throw new WorkError(
      "bad-shared-step",
      `${archive} does not have the digest that ${file} states`,
    );
  }

  private entryFile(step: Keyed): string {
    return path.join(this.folder, `${entryName(step)}.json`);
  }

  private archiveFile(sha256: string): string {
    return path.join(this.folder, `${sha256}.tar.gz`);
  }
}

function readEntry(file: string): z.infer<typeof entrySchema> | undefined {
  if (statSync(file).size > MAX_ENTRY_BYTES) return undefined;
  return parseJson(new TextDecoder().decode(readFileSync(file)), entrySchema);
}

async function tar(args: string[], signal: AbortSignal): Promise<void> {
  const options = { env: scrubbedEnvironment(), extendEnv: false, cancelSignal: signal };
  const { failed, stderr, shortMessage } = await execa("tar", args, { ...options, reject: false });
  signal.throwIfAborted();
  if (failed) throw new WorkError("bad-shared-step", stderr || (shortMessage ?? "tar failed"));
}
