import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const VARIABLE = "XTC_FAMILY";
const GRACE_MS = 2000;
const POLL_MS = 50;

/**
 * This goes in the environment of a server that other runs share, and that must outlive the command
 * which started it.
 */
export const NO_FAMILY = { [VARIABLE]: "" };

interface Child {
  pid?: number | undefined;
  exitCode: number | null;
  signalCode: string | null;
}

/**
 * A child and all that it starts. A process group cannot hold them: a child that keeps the terminal
 * must stay in xtc's, and any process can leave one. So they are known by their parents, and by a
 * mark in the environment, which an orphan still has.
 */
export class Family {
  private readonly mark = randomBytes(8).toString("hex");
  /** What the child must be started with. It keeps the marks of the commands around it. */
  readonly environment = { [VARIABLE]: `${process.env[VARIABLE] ?? ""} ${this.mark}`.trim() };
  /** The start time of each known member, which tells it from a later process of the same id. */
  private readonly known = new Map<number, string>();
  private child: Child | undefined;

  /** `patienceMs` is how long the child has to stop the others itself. */
  constructor(private readonly patienceMs = 0) {}

  /** Waits for `ended`. On abort all are asked to stop, then killed, and it waits for that too. */
  async supervise<T>(child: Child, ended: PromiseLike<T>, signal: AbortSignal): Promise<T> {
    this.child = child;
    let stopping: Promise<void> | undefined;
    const stop = (): void => void (stopping = this.stop());
    if (signal.aborted) stop();
    else signal.addEventListener("abort", stop, { once: true });
    try {
      return await ended;
    } finally {
      signal.removeEventListener("abort", stop);
      await stopping;
    }
  }

  /** Waits until no member has xtc's own stdout or stderr open as one of its own. */
  async outputClosed(signal: AbortSignal): Promise<void> {
    const ours = outputsOf("self").filter((file) => file !== "/dev/null");
    const holds = (pid: number): boolean => outputsOf(pid).some((file) => ours.includes(file));
    while (!signal.aborted && this.members().some(holds)) await sleep(POLL_MS);
  }

  private async stop(): Promise<void> {
    const members = this.members();
    const first = this.patienceMs > 0 ? this.leader() : members;
    send(first, "SIGTERM");
    await this.whileAny(this.patienceMs);
    send(
      this.members().filter((pid) => !first.includes(pid)),
      "SIGTERM",
    );
    await this.whileAny(GRACE_MS);
    // The signal is sent again and again, since one may fork between the look and the signal.
    await this.whileAny(GRACE_MS, (left) => send(left, "SIGKILL"));
  }

  private async whileAny(limitMs: number, act?: (members: number[]) => void): Promise<void> {
    for (const end = performance.now() + limitMs; performance.now() < end; await sleep(POLL_MS)) {
      const members = this.members();
      if (members.length === 0) return;
      act?.(members);
    }
  }

  private leader(): number[] {
    const { pid, exitCode, signalCode } = this.child ?? {};
    return pid !== undefined && exitCode === null && signalCode === null ? [pid] : [];
  }

  private members(): number[] {
    const all = livingProcesses();
    const found = new Set(this.leader());
    for (const { pid, start } of all) {
      if (this.known.get(pid) === start || read(pid, "environ").includes(this.mark)) found.add(pid);
    }
    for (const member of found) {
      for (const { pid, parent, start } of all) {
        if (pid === member) this.known.set(pid, start);
        if (parent === member) found.add(pid);
      }
    }
    return [...found];
  }
}

function livingProcesses(): { pid: number; parent: number; start: string }[] {
  const ids = orElse([], () => readdirSync("/proc")).filter((name) => /^\d+$/.test(name));
  return ids.map(Number).flatMap((pid) => {
    const stat = read(pid, "stat");
    // The fields follow the command's name, which may hold anything.
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    const [state, parent, start] = [fields[0], Number(fields[1]), fields[19]];
    return start === undefined || state === "Z" ? [] : [{ pid, parent, start }];
  });
}

function outputsOf(pid: number | "self"): string[] {
  return [1, 2].flatMap((number) => orElse([], () => [readlinkSync(`/proc/${pid}/fd/${number}`)]));
}

function read(pid: number, file: string): string {
  return orElse("", () => readFileSync(`/proc/${pid}/${file}`, "latin1"));
}

function send(pids: readonly number[], name: NodeJS.Signals): void {
  for (const pid of pids) orElse(false, () => process.kill(pid, name));
}

/** A process may end at any moment, or be another user's. */
function orElse<T>(fallback: T, attempt: () => T): T {
  try {
    return attempt();
  } catch {
    return fallback;
  }
}
