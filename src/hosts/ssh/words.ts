const WORD = /(?:\\["'\\ ]|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[^ \t])+/g;
const QUOTING = /\\(["'\\ ])|"((?:\\.|[^"\\])*)"|'((?:\\.|[^'\\])*)'/g;

/**
 * Splits a value as OpenSSH does, at blanks outside quotes. A word that begins with # may end it.
 */
export function splitWords(text: string, { comments = false } = {}): string[] {
  const words: string[] = text.match(WORD) ?? [];
  const comment = comments ? words.findIndex((word) => word.startsWith("#")) : -1;
  return (comment < 0 ? words : words.slice(0, comment)).map((word) =>
    word.replace(
      QUOTING,
      (_whole, escaped?: string, double?: string, single?: string) =>
        escaped ?? (double ?? single ?? "").replace(/\\(["'\\])/g, "$1"),
    ),
  );
}
