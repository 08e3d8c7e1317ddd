import { bytesOf } from "../../base/files/names.js";
import { hasElfMagic } from "../elf/header.js";
import { withLength } from "./fields.js";
import { IMAGE, type ProductItem, type Product } from "./product.js";

const MAGIC = "im001V630P00\0";
const TYPES = { file: "f", folder: "d", link: "l" };

/** Whether the index can hold a path. It has no known way to quote these characters. */
export function isIndexable(name: string): boolean {
  return !/[\p{Cc} "'()\\]/u.test(name);
}

/** The image has the bytes of the files, and the index a line for each item. */
export function indexAndImage(product: Product): Record<"index" | "image", Buffer> {
  const rows = product.subsystems
    .flatMap(({ name, items }) => items.map((item) => ({ item, subsystem: name })))
    .sort((a, b) => Buffer.compare(bytesOf(a.item.name), bytesOf(b.item.name)));
  const image: Buffer[] = [Buffer.from(MAGIC)];
  let offset = MAGIC.length;
  const lines = rows.map(({ item, subsystem }) => {
    const mode = (item.kind === "link" ? 0o755 : item.mode).toString(8).padStart(4, "0");
    const owner = [TYPES[item.kind], mode, "root", "sys"];
    const place = [item.name, item.name, `${product.name}.${IMAGE}.${subsystem}`];
    const line = [...owner, ...place, ...attributesOf(item, offset)].join(" ");
    if (item.kind === "file") {
      const name = withLength(bytesOf(item.name));
      image.push(name, item.bytes);
      offset += name.length + item.bytes.length;
    }
    return `${line}\n`;
  });
  return { index: bytesOf(lines.join("")), image: Buffer.concat(image) };
}

function attributesOf(item: ProductItem, offset: number): string[] {
  if (item.kind === "folder") return [];
  if (item.kind === "link") return [`symval(${item.target})`];
  const { bytes, isConfiguration } = item;
  return [
    ...[`sum(${rotatingSum(bytes)})`, `size(${bytes.length})`, `off(${offset})`, "cmpsize(0)"],
    // SGI's rqs and strip were not written for the files of LLD.
    ...(hasElfMagic(bytes) ? ["norqs", "nostrip"] : []),
    ...(isConfiguration ? ["config(suggest)"] : []),
  ];
}

/** The checksum of `sum -r`. */
function rotatingSum(bytes: Buffer): number {
  let sum = 0;
  for (let at = 0; at < bytes.length; at++) {
    sum = ((sum >> 1) + ((sum & 1) << 15) + (bytes[at] ?? 0)) & 0xffff;
  }
  return sum;
}
