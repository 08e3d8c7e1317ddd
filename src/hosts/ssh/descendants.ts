/** The processes below one, from the output of `ps -ef`. */
export function descendants(listing: string, ancestor: number): number[] {
  const children = new Map<number, number[]>();
  for (const [, pid, parent] of listing.matchAll(/^ *\S+ +(\d+) +(\d+) /gm)) {
    children.set(Number(parent), [...(children.get(Number(parent)) ?? []), Number(pid)]);
  }
  const found = new Set(children.get(ancestor));
  for (const pid of found) children.get(pid)?.forEach((child) => found.add(child));
  return [...found];
}
