const POLYNOMIAL = 0x04c11db7;

const table = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte << 24;
  for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc < 0 ? POLYNOMIAL : 0);
  return crc;
});

/** The CRC of POSIX's cksum, the only digest that every IRIX has. It is not zlib's CRC-32. */
export class Cksum {
  size = 0;
  private crc = 0;

  add(bytes: Uint8Array): this {
    let { crc } = this;
    for (let at = 0; at < bytes.length; at++) crc = step(crc, bytes[at] ?? 0);
    this.crc = crc;
    this.size += bytes.length;
    return this;
  }

  /** The checksum and the size, as cksum prints them. */
  text(): string {
    let { crc } = this;
    for (let size = this.size; size > 0; size = Math.floor(size / 256)) crc = step(crc, size % 256);
    return `${~crc >>> 0} ${this.size}`;
  }
}

function step(crc: number, byte: number): number {
  return (crc << 8) ^ (table[(crc >>> 24) ^ byte] ?? 0);
}
