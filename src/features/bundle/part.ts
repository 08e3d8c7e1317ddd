import { lstatSync, readFileSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../../base/errors.js";
import { linkTarget, onDisk, withBytesShown } from "../../base/files/names.js";
import { entriesUnder } from "../../base/files/tree.js";
import type { ProductItem } from "../../formats/inst/product.js";
import type { Source } from "../../recipe/recipe.js";

const MAX_BYTES = 2 ** 30;

/** Its name is a path within the prefix. `origin` is where it was read, unless xtc made it up. */
export type Piece = ProductItem & { origin?: string };

/** What a bundle has of one port, of one library of the toolchain, or of the user's own files. */
export interface BundlePart {
  name: string;
  title: string;
  /** The user's own files have none. */
  source?: Source | undefined;
  patches?: string[];
  pieces: Piece[];
  needs: Set<BundlePart>;
}

/** These serve only those who run the port's own programs, or who build or read about it. */
const NOT_FOR_OTHERS =
  /^(s?bin|include|man|share\/(man|info|doc|aclocal))(\/|$)|(^|\/)(pkgconfig|cmake)(\/|$)|\.a$/;

/** Whether another port's programs may need this piece when they run. */
export function isForOthers({ name }: Piece): boolean {
  return !NOT_FOR_OTHERS.test(name);
}

/** Reads the pieces of one bundle, up to its limit of size. */
export class PieceReader {
  private total = 0;

  tree(folder: string): Piece[] {
    return entriesUnder(folder).map(({ name }) => this.piece(path.join(folder, name), name));
  }

  /** Only its owner may write a piece, and it has no set-user-id bit. */
  piece(origin: string, name: string): Piece {
    const stats = lstatSync(onDisk(origin));
    const mode = stats.mode & 0o755;
    if (stats.isDirectory()) return { kind: "folder", name, mode, origin };
    if (stats.isSymbolicLink()) return { kind: "link", name, target: linkTarget(origin), origin };
    const shown = withBytesShown(origin);
    if (!stats.isFile()) throw new UsageError("no-such-file", `${shown}: not a file`);
    if ((this.total += stats.size) > MAX_BYTES) {
      throw new UsageError("too-large", `${shown} takes the bundle past its limit of 1 GiB`, {
        hint: "Make several bundles.",
      });
    }
    return { kind: "file", name, mode, bytes: readFileSync(onDisk(origin)), origin };
  }
}

/** What xtc has built is for everyone, whatever the umask was. */
export function openToAll(piece: Piece): Piece {
  return piece.kind === "link" ? piece : { ...piece, mode: piece.mode & 0o100 ? 0o755 : 0o644 };
}
