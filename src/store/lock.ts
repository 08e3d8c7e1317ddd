import { mkdir, readdir } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import lockfile from "proper-lockfile";
import { areaPath } from "./layout.js";

const RETRY_MS = 200;
const SUFFIX = ".lock";

export interface Waiting {
  signal: AbortSignal;
  onWait?: () => void;
}

/** Runs `work` while no other xtc holds the same name. A killed holder's lock expires in 10 s. */
export async function withLock<T>(
  name: string,
  { signal, onWait }: Waiting,
  work: () => Promise<T>,
): Promise<T> {
  await mkdir(areaPath("locks"), { recursive: true });
  for (;;) {
    signal.throwIfAborted();
    const release = await tryLock(name);
    if (release) return work().finally(release);
    onWait?.();
    await sleep(RETRY_MS);
  }
}

/** The names that a living xtc holds. */
export async function heldLocks(): Promise<string[]> {
  await mkdir(areaPath("locks"), { recursive: true });
  const names = (await readdir(areaPath("locks"))).map((name) => name.slice(0, -SUFFIX.length));
  return names.filter((name) => lockfile.checkSync(areaPath("locks", name), { realpath: false }));
}

async function tryLock(name: string): Promise<(() => Promise<void>) | undefined> {
  // A laptop that sleeps loses its locks. Outputs appear by rename, so that is no reason to stop.
  let lost = false;
  const onCompromised = (): void => void (lost = true);
  try {
    const release = await lockfile.lock(areaPath("locks", name), {
      realpath: false,
      onCompromised,
    });
    return () => (lost ? Promise.resolve() : release());
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ELOCKED") return undefined;
    throw error;
  }
}
