import { openSync } from "node:fs";
import { createInterface } from "node:readline/promises";
import { Writable } from "node:stream";
import { isatty, ReadStream, WriteStream } from "node:tty";
import { withoutControls } from "../../base/text.js";
import { isOn, type Endpoint } from "./endpoint.js";

/** Asks the user. Undefined means that nobody is there, or that they gave up with Ctrl-D. */
export type Ask = (question: string, echo?: boolean) => Promise<string | undefined>;

/** Questions go to the terminal itself, since stdin and stdout may belong to a remote program. */
export function askerFor(endpoint: Endpoint, signal: AbortSignal): Ask {
  return async (question, echo = false) => {
    signal.throwIfAborted();
    const terminal = isOn(endpoint, "batchmode") ? undefined : openTerminal();
    if (!terminal) return undefined;
    const { input, output } = terminal;
    const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
    // For a secret, readline turns the terminal's echo off and its own is thrown away.
    const lines = createInterface({ input, output: nowhere, terminal: !echo, historySize: 0 });
    lines.on("SIGINT", () => process.kill(process.pid, "SIGINT"));
    output.write(withoutControls(question));
    try {
      const givenUp = new Promise<undefined>((resolve) =>
        lines.once("close", () => resolve(undefined)),
      );
      return await Promise.race([lines.question("", { signal }), givenUp]);
    } finally {
      lines.close();
      if (!echo) output.write("\n");
      input.destroy();
      output.destroy();
    }
  };
}

function openTerminal(): { input: ReadStream; output: WriteStream } | undefined {
  if (![0, 1, 2].some(isatty)) return undefined;
  try {
    const [input, output] = [openSync("/dev/tty", "r"), openSync("/dev/tty", "w")];
    return { input: new ReadStream(input), output: new WriteStream(output) };
  } catch {
    return undefined;
  }
}
