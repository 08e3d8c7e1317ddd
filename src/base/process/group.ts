const GRACE_MS = 5000;

/**
 * Waits for a child that was spawned `detached`, and so leads a process group. On abort the whole
 * group is asked to stop, then killed, so that no grandchild outlives xtc.
 */
export async function superviseGroup<T>(
  pid: number | undefined,
  ended: PromiseLike<T>,
  signal: AbortSignal,
): Promise<T> {
  let deadline: NodeJS.Timeout | undefined;
  const stop = (): void => {
    signalGroup(pid, "SIGTERM");
    deadline = setTimeout(() => signalGroup(pid, "SIGKILL"), GRACE_MS);
  };
  if (signal.aborted) stop();
  else signal.addEventListener("abort", stop, { once: true });
  try {
    return await ended;
  } finally {
    signal.removeEventListener("abort", stop);
    clearTimeout(deadline);
    if (signal.aborted) signalGroup(pid, "SIGKILL");
  }
}

function signalGroup(pid: number | undefined, name: NodeJS.Signals): void {
  try {
    if (pid !== undefined) process.kill(-pid, name);
  } catch {
    // The group has already ended.
  }
}
