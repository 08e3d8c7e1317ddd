/** A name whose value differs between two listings. A side that lacks it is null. */
export interface Difference {
  name: string;
  before: string | null;
  after: string | null;
}

export type Listing = Readonly<Record<string, string>>;

export function differences(first: Listing, second: Listing): Difference[] {
  const [before, after] = [new Map(Object.entries(first)), new Map(Object.entries(second))];
  return [...new Set([...before.keys(), ...after.keys()])]
    .sort()
    .map((name) => ({ name, before: before.get(name) ?? null, after: after.get(name) ?? null }))
    .filter((each) => each.before !== each.after);
}

export function describeDifference({ name, before, after }: Difference): string {
  if (before === null) return `added    ${name}`;
  if (after === null) return `removed  ${name}`;
  const short = (value: string): string => value.replace(/\b([0-9a-f]{12})[0-9a-f]{52}/g, "$1");
  return `changed  ${name}: ${short(before)} -> ${short(after)}`;
}
