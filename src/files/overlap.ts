import { statSync } from "node:fs";
import { UsageError } from "../errors/errors.js";
import { onDisk, printable } from "./names.js";

/** Whether two paths lead to one file or folder, by whatever links. */
export function isSameFile(first: string, second: string): boolean {
  const identity = identityOf(first);
  return identity !== undefined && identity === identityOf(second);
}

/** Refuses an output that is one of the command's inputs. `option` is what named the output. */
export function refuseOutputOnInput(
  option: string,
  output: string,
  inputs: readonly string[],
): void {
  const input = inputs.find((each) => isSameFile(output, each));
  if (input === undefined) return;
  throw new UsageError(printable(`${option} ${output} would overwrite the input ${input}`), {
    hint: `Give ${option} another path.`,
  });
}

function identityOf(place: string): string | undefined {
  try {
    const { dev, ino } = statSync(onDisk(place), { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    // What cannot be reached cannot be overwritten either, and its user reports the cause.
    return undefined;
  }
}
