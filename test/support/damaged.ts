import fc from "fast-check";

const EDGES = [0, 1, 2, 7, 0xff, 0xffff, 0x10000, 0x7fffffff, 0x80000000, 0xfffffff0, 0xffffffff];

/** Overwrites a few fields, mostly among the headers and tables at either end, and may cut. */
export function damaged(bytes) {
  const last = bytes.length - 4;
  const place = fc.oneof(
    fc.nat(Math.min(last, 1024)),
    fc.nat(last),
    fc.nat(Math.min(last, 1024)).map((back) => last - back),
  );
  const value = fc.oneof(fc.constantFrom(...EDGES), fc.nat(bytes.length), fc.nat(2 ** 32 - 1));
  const edit = fc.tuple(place, value, fc.constantFrom(1, 2, 4));
  const cut = fc.option(fc.nat(bytes.length), { freq: 2, nil: undefined });
  return fc
    .tuple(fc.array(edit, { minLength: 1, maxLength: 8 }), fc.nat(7), cut)
    .map(([edits, dice, length]) => {
      const copy = Buffer.from(bytes);
      for (const [at, number, size] of edits) {
        copy.writeUIntBE(number % 256 ** size, at - (at % size), size);
      }
      return dice === 0 ? copy.subarray(0, length) : copy;
    });
}
