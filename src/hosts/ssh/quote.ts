import { UsageError } from "../../base/errors.js";

/** Quotes a word for a login shell, which may be sh or csh. csh expands ! even in quotes. */
export function loginQuote(word: string): string {
  if (/^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word)) return word;
  if (word.includes("\n")) {
    throw new UsageError(
      "unsafe-path",
      `${JSON.stringify(word)}: csh cannot be given a line break`,
      {
        hint: "Rename the file.",
      },
    );
  }
  return `'${word.replace(/['!\\]/g, "'\\$&'")}'`;
}
