/**
 * Picks from the output of `ps -ef` the known processes, those whose command line holds `text`, and
 * all that are below any of them.
 */
export function familyOf(listing: string, known: readonly number[], text?: string): number[] {
  const children = new Map<number, number[]>();
  const found = new Set(known);
  for (const [line, pid, parent] of listing.matchAll(/^ *\S+ +(\d+) +(\d+) .*/gm)) {
    children.set(Number(parent), [...(children.get(Number(parent)) ?? []), Number(pid)]);
    if (text && line.includes(text)) found.add(Number(pid));
  }
  for (const pid of found) children.get(pid)?.forEach((child) => found.add(child));
  return [...found];
}
