const POLYNOMIAL = 0x04c11db7;

const table = Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte << 24;
  for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc < 0 ? POLYNOMIAL : 0);
  return crc;
});

/** The CRC of POSIX's cksum, the only digest that every IRIX has. It is not zlib's CRC-32. */
export function cksum(bytes: Uint8Array): number {
  const add = (crc: number, byte: number): number => (crc << 8) ^ (table[(crc >>> 24) ^ byte] ?? 0);
  let crc = bytes.reduce(add, 0);
  for (let size = bytes.length; size > 0; size = Math.floor(size / 256)) crc = add(crc, size % 256);
  return ~crc >>> 0;
}
