// execa takes a good part of the time of an up-to-date build just to load. So the code that every
// command may run starts its children through this file, and all other code uses execa.
import {
  execFile,
  spawn,
  spawnSync,
  type ChildProcess,
  type ExecFileOptions,
  type SpawnOptions,
  type SpawnSyncOptions,
} from "node:child_process";
import { once } from "node:events";
import { noteProgram } from "../watch/watch.js";

/** How a child ended: with a status, or by a signal. One that did not start has neither. */
export interface Exit {
  status: number | null;
  cause: NodeJS.Signals | null;
}

export interface Finished extends Exit {
  stdout: Buffer;
  stderr: Buffer;
  /** Why it could not be started, or could not be followed to its end. */
  error: Error | undefined;
}

/** Runs a program with no input, and keeps its output. A failure is a result. */
export function runToEnd(
  file: string,
  args: readonly string[],
  options: ExecFileOptions,
): Promise<Finished> {
  return new Promise((resolve) => {
    execFile(
      file,
      args,
      { maxBuffer: Infinity, ...options, encoding: "buffer" },
      (error, stdout, stderr) => {
        const code = error ? error.code : 0;
        resolve({
          status: typeof code === "number" ? code : null,
          cause: error?.signal ?? null,
          stdout,
          stderr,
          error: error && typeof code === "string" ? error : undefined,
        });
      },
    ).stdin?.end();
  });
}

/** Does the same for code that cannot wait for a promise. */
export function runToEndNow(
  file: string,
  args: readonly string[],
  options: SpawnSyncOptions,
): Finished {
  noteProgram();
  const { status, signal, output, error } = spawnSync(file, args, {
    ...options,
    encoding: "buffer",
  });
  const [stdout, stderr] = [output?.[1] ?? Buffer.of(), output?.[2] ?? Buffer.of()];
  return { status, cause: signal, stdout, stderr, error };
}

/** With "close", the child has ended only once its pipes have closed too. */
export function startChild(
  file: string,
  args: readonly string[],
  options: SpawnOptions,
  end: "exit" | "close" = "exit",
): { child: ChildProcess; ended: Promise<Exit> } {
  const child = spawn(file, args, options);
  const exited = once(child, end) as Promise<[Exit["status"], Exit["cause"]]>;
  return { child, ended: exited.then(([status, cause]) => ({ status, cause })) };
}
