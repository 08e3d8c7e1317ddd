const LONGEST_NAME = 300;

export function hex(value: number): string {
  return `0x${value.toString(16)}`;
}

/** A name from a string table, which has one character for each byte, as text. */
export function nameText(name: string): string {
  const text = Buffer.from(name.slice(0, LONGEST_NAME), "latin1").toString();
  return name.length > LONGEST_NAME ? `${text}...` : text;
}

/** Text that cannot steer a terminal, whatever file it came from. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}]/gu, (character) => `<${hex(character.codePointAt(0) ?? 0)}>`);
}

/** The name of a constant in one of the reader's tables, or else its value. */
export function constantName(table: Record<string, number>, value: number): string {
  return Object.keys(table).find((name) => table[name] === value) ?? hex(value);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Segment flags, as "R-X". */
export function accessText(flags: number): string {
  return [..."RWX"].map((letter, index) => (flags & (4 >> index) ? letter : "-")).join("");
}

/** Aligns rows in columns. */
export function formatTable(rows: readonly (readonly string[])[]): string {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  }
  const formatRow = (row: readonly string[]): string =>
    row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ");
  return rows.map((row) => formatRow(row).trimEnd()).join("\n");
}

export function formatBytes(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${Math.round(bytes / 1e6)} MB`;
}

/** Text from the far side, without the control characters that would steer a terminal. */
export function withoutControls(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "");
}
