// A product of inst, IRIX's installer. docs/bundles.md describes its three files.

/** Every product here has this one image. */
export const IMAGE = "sw";

/** A `name` is the path from the root of the machine, with no leading slash. */
export type ProductItem = { name: string } & (
  | { kind: "folder"; mode: number }
  | { kind: "link"; target: string }
  | { kind: "file"; mode: number; bytes: Buffer; isConfiguration?: boolean }
);

/** A subsystem of some product, in this version or a later one. */
export interface Prerequisite {
  product: string;
  subsystem: string;
  version: number;
}

/** The least that can be installed or removed. */
export interface Subsystem {
  name: string;
  title: string;
  items: ProductItem[];
  prerequisites: Prerequisite[];
}

export interface Product {
  name: string;
  title: string;
  version: number;
  /** In seconds. */
  time: number;
  subsystems: Subsystem[];
}
