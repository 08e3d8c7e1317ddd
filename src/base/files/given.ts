import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { UsageError } from "../errors.js";
import { restingOn } from "../watch/watch.js";
import { nameOf, withBytesShown } from "./names.js";

/** What Node puts in place of bytes that are not UTF-8. It is also a character in its own right. */
const REPLACEMENT = "\ufffd";

/** The variables from which xtc takes a path or a name. */
const VARIABLES = /^(XTC_\w+|XDG_(CACHE|CONFIG|DATA)_HOME|HOME|PATH|TMPDIR)$/;

/** Refuses an argument, a variable or a current folder that Node has changed in reading it. */
export function refuseAlteredText(): void {
  const args = process.argv.slice(2);
  if (args.some((arg) => arg.includes(REPLACEMENT))) {
    for (const bytes of ownWords("cmdline").slice(-args.length)) {
      refuseUnlessUtf8(
        "the argument",
        bytes,
        "Give a file another name, or a link. A program can get such text from a script or from stdin.",
      );
    }
  }
  // A variable that xtc goes on to use is watched there.
  for (const name of restingOn([], () => Object.keys(process.env))) {
    if (!VARIABLES.test(name) || !process.env[name]?.includes(REPLACEMENT)) continue;
    const bytes = ownWords("environ").find((word) => word.indexOf(`${name}=`) === 0);
    if (bytes) refuseUnlessUtf8("the variable", bytes, "Set it to a path that is UTF-8.");
  }
  const folder = currentFolder();
  if (folder) refuseUnlessUtf8("the current folder", folder, "Rename it, or work in another.");
}

function refuseUnlessUtf8(what: string, bytes: Buffer, hint: string): void {
  if (isUtf8(bytes)) return;
  throw new UsageError("not-utf8", `${what} ${withBytesShown(nameOf(bytes))} is not UTF-8`, {
    hint,
  });
}

/** The process's arguments or variables, as the kernel has them. */
function ownWords(kind: "cmdline" | "environ"): Buffer[] {
  const file = `/proc/self/${kind}`;
  if (!existsSync(file)) {
    throw new UsageError(
      "not-utf8",
      "an argument or a variable has U+FFFD, or bytes that are not UTF-8",
      {
        hint: `Without ${file}, xtc cannot tell which. Give another name.`,
      },
    );
  }
  const words = readFileSync(file, "latin1").split("\0").slice(0, -1);
  return words.map((word) => Buffer.from(word, "latin1"));
}

function currentFolder(): Buffer | undefined {
  try {
    return realpathSync.native(".", "buffer");
  } catch {
    // It has been deleted, and a command that needs it says so.
    return undefined;
  }
}
