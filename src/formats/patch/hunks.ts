import { fileName, type Patch } from "./file.js";

/** Says which hunks git's messages mean. It gives only a file, and the line where a hunk starts. */
export function rejectedHunks({ text }: Pick<Patch, "text">, messages: string): string[] {
  const failures = new Set([...messages.matchAll(/patch failed: (.+:\d+)$/gm)].map(([, at]) => at));
  const lines = text.split("\n");
  const rejected: string[] = [];
  let file: string | undefined;
  let count = 0;
  for (const [index, line] of lines.entries()) {
    const next = lines[index + 1] ?? "";
    if (line.startsWith("--- ") && next.startsWith("+++ ")) {
      file = fileName(line.slice(4)) ?? fileName(next.slice(4));
      count = 0;
    }
    const [header, start] = /^@@ -(\d+)\S* \S+ @@/.exec(line) ?? [];
    if (header === undefined) continue;
    count++;
    if (!failures.has(`${file}:${start}`)) continue;
    rejected.push(`${file}: hunk ${count} (${header}), at line ${index + 1} of the patch`);
  }
  return rejected;
}
