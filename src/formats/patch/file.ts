import { readFileSync, statSync } from "node:fs";
import { UsageError } from "../../base/errors.js";

const MAX_PATCH_BYTES = 16 * 1024 * 1024;

export interface Patch {
  file: string;
  /** One character for each byte, since a patch may hold text in any encoding. */
  text: string;
}

/** A file that a patch touches. A name is absent on the side where the file does not exist. */
export interface Change {
  before: string | undefined;
  after: string | undefined;
}

export function readPatch(file: string): Patch {
  if (statSync(file).size > MAX_PATCH_BYTES) {
    throw new UsageError("too-large", `${file}: larger than the limit of 16 MiB for a patch`, {
      hint: "Split it into several.",
    });
  }
  return { file, text: normalisePatch(readFileSync(file, "latin1")) };
}

/**
 * Undoes what an editor or a checkout may do to a whole patch. No diff program ends a hunk's
 * header in CRLF, so that tells a converted patch from a true patch of a CRLF file.
 */
export function normalisePatch(text: string): string {
  const plain = text.replace(/^\xef\xbb\xbf/, "");
  return /^\+\+\+ [^\r\n]*\r\n@@ /m.test(plain) ? plain.replaceAll("\r\n", "\n") : plain;
}

export function changesOf({ text }: Pick<Patch, "text">): Change[] {
  const edits = [...text.matchAll(/^--- (.+)\n\+\+\+ (.+)\n@@ /gm)].map(([, before, after]) => ({
    before: fileName(before),
    after: fileName(after),
  }));
  const moves = [...text.matchAll(/^(rename|copy) from (.+)\n\1 to (.+)$/gm)].map(
    ([, , before, after]) => ({ before: fileName(`a/${before}`), after: fileName(`b/${after}`) }),
  );
  return [...moves, ...edits];
}

/** The files that must be there before a series is applied. */
export function filesExpectedBy(patches: readonly Patch[]): string[] {
  const expected = new Set<string>();
  const made = new Set<string | undefined>();
  for (const { before, after } of patches.flatMap(changesOf)) {
    if (before !== undefined && !made.has(before)) expected.add(before);
    made.add(after);
  }
  return [...expected];
}

/** A header's path without its first folder and its date. Git writes unusual bytes as \ooo. */
export function fileName(header = ""): string | undefined {
  const [name = ""] = header.split("\t");
  if (name === "/dev/null") return undefined;
  const bytes = name
    .replaceAll('"', "")
    .replace(/\\([0-7]{3})/g, (_, octal: string) => String.fromCharCode(parseInt(octal, 8)));
  return Buffer.from(bytes.slice(bytes.indexOf("/") + 1), "latin1").toString();
}
