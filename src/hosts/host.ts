import type { XtcError } from "../base/errors.js";
import type { Toolchain } from "../toolchain/toolchain.js";
import type { Tree } from "./files/entries.js";
import type { Sharing } from "./files/mirror.js";
import type { Loader } from "./loader.js";

/**
 * What a program may need beyond libc. `descriptors` is the passing of them over a socket, and
 * `kernel` the rest of a whole system: timers, queues, interfaces, a shell, and starting programs.
 */
export const HOST_FEATURES = ["threads", "terminals", "descriptors", "kernel"] as const;
export type HostFeature = (typeof HOST_FEATURES)[number];

/** A program that prints more than this, where its output is kept, is stopped. */
export const MAX_OUTPUT_BYTES = 16 * 1024 * 1024;

/** What a result on a host is worth. */
export interface Evidence {
  level:
    | "simulator"
    | "emulated-loader"
    | "user-emulator"
    | "wine"
    | "launcher"
    | "system-emulator"
    | "remote-system";
  description: string;
}

/** Enough of a recipe to tell, before it is built, whether a host can run its programs. */
export type Target = Pick<Toolchain, "name" | "triple" | "abi" | "isa" | "run">;

export interface Job {
  toolchain: Toolchain;
  loader: Loader;
  /** An absolute path, as are the two lists that follow. */
  program: string;
  args: readonly string[];
  /** The name that it sees in place of `program`. */
  argv0?: string | undefined;
  /** These are searched after the program's own folder and before the toolchain's. */
  libraryFolders: readonly string[];
  /** Files beside the program that it opens by name, and that a remote host must be sent. */
  companions: readonly string[];
  /**
   * With this, a remote host is sent the files that the program reads, and returns those it writes.
   */
  sharing?: Sharing | undefined;
  /** The run lasts while any child of the program holds its output, so that `signal` reaches it. */
  awaitsChildren?: boolean | undefined;
  /** If it crashes, the host shows its stack or adds that to the loader's log. */
  reportsCrash?: boolean | undefined;
  /** Its calls into the system are listed on stderr. */
  trace?: boolean | undefined;
  /** The emulator waits for gdb at a socket, and `attend` runs while it does. */
  debugger?: { socket: string; attend: () => Promise<void> } | undefined;
  /**
   * With this, the program runs apart: in its own folder and a scrubbed environment, and its
   * output is kept. Without, it has the streams, folder and environment of xtc.
   */
  capture?: { stdin: string; timeoutMs: number } | undefined;
  signal: AbortSignal;
}

export type Ending =
  | { kind: "exit"; status: number }
  | { kind: "signal"; status: number; name: string }
  | { kind: "timeout" }
  | { kind: "overflow" };

export interface Outcome {
  ending: Ending;
  stdout: Buffer;
  stderr: Buffer;
  /** What the dynamic loader had to say. */
  loaderLog: string;
  /** This is set when the run itself showed that the host lacks something. */
  lack?: { need: HostFeature; reason: string } | undefined;
  /** Why files that the program wrote on a remote host have not come back. */
  undelivered?: XtcError | undefined;
}

/** A folder to deploy to. */
export interface Destination {
  folder: string;
  /** What goes in front of a program there. */
  launcher: readonly string[];
  /** Whether an absolute path of this machine leads to the same file or folder there. */
  shares(place: string): Promise<boolean>;
  /** Makes the folder if need be. Until then, nothing has been changed. */
  fill(tree: Tree): Promise<void>;
}

/** A place where programs run. A fault of the host is thrown, and is never an Outcome. */
export interface Host {
  name: string;
  evidence: Evidence;
  /** The options of a job that only some hosts honour. */
  offers?: ("trace" | "debug")[];
  /** Why it cannot run a target's programs, if it cannot. */
  obstacle(target: Target): string | undefined;
  /** Why a need is not met, where that is known before a run. */
  lacks?(need: HostFeature): string | undefined;
  /** Makes what runs need, so that a failure to make it comes before any of them. */
  prepare?(toolchain: Toolchain): Promise<unknown>;
  run(job: Job): Promise<Outcome>;
  /** This is absent where the host uses this machine's files. */
  destination?(folder: string): Promise<Destination>;
  /** Lets other processes use its connection through a socket, until it is closed. */
  serve?(socket: string): Promise<{ close(): void }>;
  close(): Promise<void>;
}

export interface HostContext {
  signal: AbortSignal;
  jobs?: number | undefined;
  /** Many short runs will follow, so a connection is kept for them. */
  shared?: boolean | undefined;
}
