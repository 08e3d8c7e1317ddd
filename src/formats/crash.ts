// The lines in which the simulator, or the library that is loaded ahead of a program on a machine,
// reports a crash. They are among the loader's messages.

export interface Frame {
  /** As the file was linked. It stays text, since a number holds only 53 bits. */
  address: string;
  /** The function, if the reporter knows it. */
  name: string | undefined;
  /** The offset of the file's section headers, or 0 if `file` is a path on this machine. */
  mark: number;
  /** A path or a soname. It is empty where there is neither. */
  file: string;
}

export interface Crash {
  /** IRIX's number. */
  signal: number;
  /** What the failing instruction tried to reach. */
  address: string | undefined;
  /** The innermost comes first. */
  frames: Frame[];
}

/** Returns undefined for a text with no report of version 1. */
export function parseCrash(text: string): Crash | undefined {
  const [, signal, address] = /^xtc-crash 1 (\d+) (?:-|([\da-f]+))$/m.exec(text) ?? [];
  if (signal === undefined) return undefined;
  const frames = [...text.matchAll(/^xtc-frame ([\da-f]+) (\S+) ([\da-f]+) ?(.*)$/gm)].map(
    ([, at, name, mark = "", file = ""]) => ({
      address: `0x${at}`,
      name: name === "-" ? undefined : name,
      mark: parseInt(mark, 16),
      file,
    }),
  );
  return { signal: Number(signal), address: address && `0x${address}`, frames };
}
