import { withLength, u16, u32 } from "./fields.js";
import { IMAGE, type Product, type Subsystem } from "./product.js";

const MAGIC = "pd001V630P00\0";
const [FILE_MARK, PRODUCT_MARK, LEVEL] = [1988, 1987, 9];
const FLAGS = { product: 0x0850, image: 0x0858, subsystemByDefault: 0x0852 };
const USUAL_ORDER = 9999;
const NO_LIMIT = 0x7fffffff;
const MAX_TEXT = 255;

const NO_ATTRIBUTES = u32(0);

/** The file that has the product's own name, and says what it holds, replaces and needs. */
export function descriptionOf(product: Product): Buffer {
  const { name, title, version, time, subsystems } = product;
  return Buffer.concat([
    ...[Buffer.from(MAGIC), u16(FILE_MARK), u16(1)],
    ...[u16(PRODUCT_MARK), u16(LEVEL), text(name), text(title), u16(FLAGS.product), u32(time)],
    ...[text(""), NO_ATTRIBUTES, u16(1)],
    ...[u16(FLAGS.image), text(IMAGE), text(title), u16(0), u16(USUAL_ORDER), u32(version)],
    ...[text(""), NO_ATTRIBUTES, list(subsystems.map((each) => subsystemRecord(product, each)))],
  ]);
}

function subsystemRecord(product: Product, { name, title, prerequisites }: Subsystem): Buffer {
  const replaces = [range(product.name, name, 0, product.version - 1)];
  const needs = prerequisites.map((each) =>
    range(each.product, each.subsystem, each.version, NO_LIMIT),
  );
  // inst wants any one of the lists of prerequisites, and all that is in that list.
  const alternatives = needs.length > 0 ? [list(needs)] : [];
  const [incompatible, updates] = [list([]), list([])];
  return Buffer.concat([
    ...[u16(FLAGS.subsystemByDefault), text(name), text(title)],
    ...[text(`${product.name}.${IMAGE}.${name}`), u32(0), list(replaces), list(alternatives)],
    ...[text(""), incompatible, NO_ATTRIBUTES, updates],
  ]);
}

function range(product: string, subsystem: string, lowest: number, highest: number): Buffer {
  return Buffer.concat([text(product), text(IMAGE), text(subsystem), u32(lowest), u32(highest)]);
}

function list(records: readonly Buffer[]): Buffer {
  return Buffer.concat([u16(records.length), ...records]);
}

/** inst shows Latin-1. */
function text(value: string): Buffer {
  const shown = value.replace(/[^ -~\xa0-\xff]/gu, "?").slice(0, MAX_TEXT);
  return withLength(Buffer.from(shown, "latin1"));
}
