const RELEASE_BITS = 28;
const REVISION_BITS = 3;

export const MAX_REVISION = 2 ** REVISION_BITS - 1;

/** Small numbers take few bits. A longer mark sorts after a shorter one, so the order is kept. */
const CLASSES: [mark: string, bits: number][] = [
  ["0", 3],
  ["10", 6],
  ["110", 12],
  ["111", 25],
];

/**
 * The integer by which inst tells a newer release from an older one. It follows the numbers of a
 * version, and a last single letter, as in 3.3a. It is undefined if they do not fit.
 */
export function versionNumber(version: string, revision = 0): number | undefined {
  const fields = version.match(/\d+|(?<=\d)[a-z]$/g) ?? [];
  const codes = fields.map((field) => codeOf(/\d/.test(field) ? +field : parseInt(field, 36) - 9));
  const bits = codes.join("").replace(/0+$/, "");
  if (codes.includes(undefined) || bits === "" || bits.length > RELEASE_BITS) return undefined;
  return parseInt(bits.padEnd(RELEASE_BITS, "0"), 2) * 2 ** REVISION_BITS + revision;
}

function codeOf(value: number): string | undefined {
  const [mark, bits = 0] = CLASSES.find(([, size]) => value < 2 ** size) ?? [];
  return mark === undefined ? undefined : mark + value.toString(2).padStart(bits, "0");
}
