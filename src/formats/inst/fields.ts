export function u16(value: number): Buffer {
  const bytes = Buffer.alloc(2);
  bytes.writeUInt16BE(value);
  return bytes;
}

export function u32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** Bytes, after their length. */
export function withLength(bytes: Buffer): Buffer {
  return Buffer.concat([u16(bytes.length), bytes]);
}
