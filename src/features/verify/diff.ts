const MAX_DIFFERENCES = 3;
const MAX_LINES = 12;
const MAX_COLUMNS = 300;

/** The first lines that differ, quoted so that spaces and line ends show. */
export function shortDiff(expected: Buffer, actual: Buffer): string {
  const [wanted, got] = [linesOf(expected), linesOf(actual)];
  const length = Math.max(wanted.length, got.length);
  const differing = Array.from({ length }, (_, index) => index).filter(
    (index) => wanted[index] !== got[index],
  );
  const shown = differing
    .slice(0, MAX_DIFFERENCES)
    .flatMap((index) => [
      `line ${index + 1}:`,
      `  expected ${quote(wanted[index])}`,
      `  got      ${quote(got[index])}`,
    ]);
  const more = differing.length - MAX_DIFFERENCES;
  return [...shown, ...(more > 0 ? [`and ${more} more`] : [])].join("\n");
}

/** The start of a tool's or a program's messages. */
export function excerpt(text: string): string {
  const lines = text.trim().split("\n");
  const more = lines.length - MAX_LINES;
  const shown = lines.slice(0, MAX_LINES).map(clip);
  return [...shown, ...(more > 0 ? [`and ${more} more lines`] : [])].join("\n");
}

// Latin-1 keeps every byte distinct, which UTF-8 would not.
function linesOf(bytes: Buffer): string[] {
  return bytes.toString("latin1").match(/[^\n]*\n|[^\n]+/g) ?? [];
}

function quote(line: string | undefined): string {
  if (line === undefined) return "the end of the output";
  return JSON.stringify(clip(line)).replace(
    /[\x7f-\xff]/g,
    (byte) => `\\x${byte.charCodeAt(0).toString(16)}`,
  );
}

function clip(line: string): string {
  return line.length > MAX_COLUMNS ? `${line.slice(0, MAX_COLUMNS)}...` : line;
}
