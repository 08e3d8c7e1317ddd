import path from "node:path";
import { bytesOf } from "../../base/files/names.js";
import { parentsOf } from "../../base/files/paths.js";
import type { Piece } from "./part.js";

/** Every file of a bundle has this time, in seconds, so that its bytes are reproducible. */
export const BUNDLE_TIME = Date.UTC(2000, 0) / 1000;

/** Where a bundle is installed, and how its packages are named and numbered. */
export interface Installation {
  prefix: string;
  libdir: string;
  revision: number;
}

/**
 * The pieces and their folders, sorted, by their paths from the machine's root. The prefix and the
 * folders above it are left out, so that they keep their modes where they exist.
 */
export function fromRoot(pieces: readonly Piece[], prefix: string): Piece[] {
  const folders = pieces
    .flatMap(({ name }) => parentsOf(name))
    .map((name): Piece => ({ kind: "folder", name, mode: 0o755 }));
  return [...new Map([...folders, ...pieces].map((piece) => [piece.name, piece])).values()]
    .map((piece) => ({ ...piece, name: path.posix.join(".", prefix, piece.name) }))
    .sort((a, b) => Buffer.compare(bytesOf(a.name), bytesOf(b.name)));
}
