// The kernel holds each lock for as long as its file is open. So a suspended xtc keeps its locks,
// and a killed one loses them at once.
import { closeSync, fstatSync, mkdirSync, openSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import extensions from "fs-native-extensions";
import { isReadOnlyError, WorkError } from "../../base/errors.js";
import { areaPath } from "./layout.js";

const RETRY_MS = 100;
const STORE_MUTEX = "store";

const heldStores = new Set<string>();

export interface Waiting {
  signal: AbortSignal;
  onWait?: () => void;
}

/** Runs `work` while no other xtc holds the same name. */
export async function withMutex<T>(
  name: string,
  waiting: Waiting,
  work: () => Promise<T>,
): Promise<T> {
  const descriptor = await waitForMutex(name, false, waiting);
  try {
    return await work();
  } finally {
    rmSync(areaPath("locks", name), { force: true });
    closeSync(descriptor);
  }
}

/** Keeps `xtc clean` away until this process ends, since it may use any output until then. */
export async function holdStore(signal: AbortSignal): Promise<void> {
  const file = areaPath("locks", STORE_MUTEX);
  if (heldStores.has(file)) return;
  try {
    await waitForMutex(STORE_MUTEX, true, { signal });
    heldStores.add(file);
  } catch (error) {
    // A finished XTC_HOME may be read-only.
    if (!isReadOnlyError(error)) throw error;
  }
}

/** Runs `work` while no other xtc uses the store. Those that start meanwhile wait. */
export async function withWholeStore<T>(work: () => Promise<T>): Promise<T> {
  const descriptor = tryMutex(STORE_MUTEX, false);
  if (descriptor === undefined) {
    throw new WorkError("store-busy", "another xtc is using this XTC_HOME", {
      hint: "Try again when it has finished.",
    });
  }
  return work().finally(() => closeSync(descriptor));
}

async function waitForMutex(name: string, shared: boolean, waiting: Waiting): Promise<number> {
  for (;;) {
    waiting.signal.throwIfAborted();
    const descriptor = tryMutex(name, shared);
    if (descriptor !== undefined) return descriptor;
    waiting.onWait?.();
    await sleep(RETRY_MS);
  }
}

function tryMutex(name: string, shared: boolean): number | undefined {
  mkdirSync(areaPath("locks"), { recursive: true });
  const descriptor = openSync(areaPath("locks", name), "a+");
  // The last holder may have removed this file after it was opened here, and then it locks nothing.
  if (extensions.tryLock(descriptor, { shared }) && fstatSync(descriptor).nlink > 0) {
    return descriptor;
  }
  closeSync(descriptor);
  return undefined;
}
