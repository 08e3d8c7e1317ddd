/** What loads programs on a target. A host asks it what to set, and what its messages mean. */
export interface Loader {
  name: string;
  /** Whether `xtc check` knows its rules. */
  hasRules: boolean;
  /** The variables that make it write its messages to `log`, with any that the user has set. */
  variables(log: string, inherited: NodeJS.ProcessEnv): Record<string, string>;
  /** Whether the user has asked to see its messages even when a program succeeds. */
  isTraced(environment: NodeJS.ProcessEnv): boolean;
  /** Whether it gave up, as opposed to warning. */
  hasFailed(log: string): boolean;
  /** The library that it could not find. */
  missingLibrary(log: string): string | undefined;
  /** How to have it load the library that reports a crash, where a toolchain has one. */
  crashAgent?: {
    /** Its place within the toolchain. */
    file: string;
    variables(abi: string, library: string, log: string): Record<string, string>;
  };
  /** A library for threads that a machine may lack. */
  threadLibrary?: string;
  /** A Bourne command that prints what it told the system's log about the process in $pid. */
  systemLog?: string;
}

/** A loader that reports on the program's own stderr, as those of Linux and Windows do. */
export const systemLoader: Loader = {
  name: "the loader",
  hasRules: false,
  variables: () => ({}),
  isTraced: () => false,
  hasFailed: () => false,
  missingLibrary: () => undefined,
};
