import type { Toolchain } from "../toolchain/toolchain.js";

/** What a program may need beyond libc. `descriptors` is the passing of them over a socket. */
export const NEEDS = ["threads", "terminals", "descriptors"] as const;
export type Need = (typeof NEEDS)[number];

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
  /** An absolute path, as are the two lists that follow. */
  program: string;
  args: readonly string[];
  /** In place of `program`, where the host can choose it. */
  argv0?: string | undefined;
  /** Searched after the program's own folder and before the toolchain's. */
  libraryFolders: readonly string[];
  /** Files beside the program that it opens by name, and that a remote host must be sent. */
  companions: readonly string[];
  /** Files that it reads from its working folder, by their paths there. Only sent to a remote host. */
  data?: ReadonlyMap<string, string> | undefined;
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
  /** Set when the run itself showed that the host lacks something. */
  lack?: { need: Need; reason: string } | undefined;
}

/** A folder to deploy to. */
export interface Destination {
  folder: string;
  /** What goes in front of a program there. */
  launcher: readonly string[];
  /** `name` may have folders, which are made. */
  put(source: string, name: string, executable: boolean): Promise<void>;
  link(target: string, name: string): Promise<void>;
}

/** A place where programs run. A fault of the host is thrown, and is never an Outcome. */
export interface Host {
  name: string;
  evidence: Evidence;
  /** Why it cannot run a target's programs, if it cannot. */
  obstacle(target: Target): string | undefined;
  /** Why a need is not met, where that is known before a run. */
  lacks?(need: Need): string | undefined;
  /** Makes what runs need, so that a failure to make it comes before any of them. */
  prepare?(toolchain: Toolchain): Promise<unknown>;
  run(job: Job): Promise<Outcome>;
  /** Absent where the host uses this machine's files. */
  destination?(folder: string): Promise<Destination>;
  close(): Promise<void>;
}

export interface HostContext {
  signal: AbortSignal;
  jobs?: number | undefined;
}
