import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { execa } from "execa";
import { WorkError } from "../../base/errors.js";
import { inform } from "../../base/events.js";
import { superviseGroup } from "../../base/process/group.js";
import { withoutControls } from "../../base/text.js";
import { UnreachableError } from "./errors.js";
import type { StartSettings } from "./options.js";

const RETRY_MS = 1000;
const STOP_MS = 6000;
const MAX_KEPT_CHARACTERS = 2000;

export interface Emulator {
  /** Calls `connect` until the machine answers, the emulator fails, or the time is up. */
  waitFor<T>(connect: (signal: AbortSignal) => Promise<T>, signal: AbortSignal): Promise<T>;
  stop(): Promise<void>;
}

/** Runs a host's `start:` command, in a process group of its own. */
export function startEmulator(name: string, { command, folder, seconds }: StartSettings): Emulator {
  const [program = "", ...args] = command;
  inform(`${name}: starting ${program}, and waiting up to ${seconds} s for SSH`);
  // Its stdin stays open: an emulator with a console there would quit at the end of the input.
  const child = execa(program, args, { cwd: folder, detached: true, buffer: false, reject: false });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => (output = `${output}${chunk}`.slice(-MAX_KEPT_CHARACTERS)));
  }
  const lastWords = (): string => output && `Its last output:\n${withoutControls(output).trim()}\n`;

  // Status 0 is no failure: a script may leave the emulator running behind it.
  const failed = new AbortController();
  void child.then(({ failed: hasFailed, exitCode, signal, code }) => {
    if (!hasFailed) return;
    const reason = code ?? signal ?? `status ${exitCode}`;
    const hint = `${lastWords()}Check this host's \`start\` in xtc.yaml.`;
    failed.abort(
      new WorkError("cannot-start", `${name}: ${program} failed before SSH answered: ${reason}`, {
        hint,
      }),
    );
  });

  const stopping = new AbortController();
  const asked = once(stopping.signal, "abort");
  // The limit is for a process that has left the group but still holds the pipes.
  const ended = asked.then(() => Promise.race([child, delay(STOP_MS, null, { ref: false })]));
  const stopped = superviseGroup(child.pid, ended, stopping.signal);

  return {
    async waitFor(connect, interruption) {
      const signal = AbortSignal.any([interruption, failed.signal]);
      const deadline = Date.now() + seconds * 1000;
      for (;;) {
        try {
          return await connect(signal);
        } catch (error) {
          if (!(error instanceof UnreachableError)) throw error;
          if (Date.now() >= deadline) {
            throw new WorkError(
              "ssh-unreachable",
              `${name}: no SSH after ${seconds} s: ${error.message}`,
              {
                hint: `${lastWords()}Check the forwarded port, or raise \`startTimeout\` in xtc.yaml.`,
                cause: error,
              },
            );
          }
        }
        await delay(RETRY_MS, null, { signal }).catch(() => signal.throwIfAborted());
      }
    },
    async stop() {
      stopping.abort();
      await stopped;
      child.stdio.forEach((stream) => stream?.destroy());
    },
  };
}
