import { UsageError } from "../../base/errors.js";
import { withBytesShown } from "../../base/files/names.js";
import { indexAndImage, isIndexable } from "../../formats/inst/contents.js";
import { descriptionOf } from "../../formats/inst/description.js";
import { IMAGE, type Prerequisite, type Product } from "../../formats/inst/product.js";
import { versionNumber } from "../../formats/inst/version.js";
import { tarOf } from "../../formats/tar/write.js";
import { BUNDLE_TIME, fromRoot, type Installation } from "./layout.js";
import { isForOthers, type BundlePart, type Piece } from "./part.js";

const MAX_NAME = 40;

/** Each part is a product, so that two bundles which share a library can both be installed. */
export function tardistOf(parts: readonly BundlePart[], installation: Installation): Buffer {
  const products = parts.map((part) => productOf(part, installation));
  const names = products.map(({ name }) => name);
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice !== undefined) {
    throw new UsageError("name-clash", `two products would be called ${twice}`, {
      hint: "Rename one of the ports, or give another file first.",
    });
  }
  const files = products.flatMap((product) => {
    const { index, image } = indexAndImage(product);
    return [
      { name: product.name, bytes: descriptionOf(product) },
      { name: `${product.name}.idb`, bytes: index },
      { name: `${product.name}.${IMAGE}`, bytes: image },
    ];
  });
  return tarOf(files.map((file) => ({ ...file, mode: 0o644, time: BUNDLE_TIME })));
}

/** The name has the ABI as its folder of libraries does: xtc_zlib, xtc32_zlib or xtc64_zlib. */
export function productName({ name }: BundlePart, { libdir }: Installation): string {
  const plain = name.toLowerCase().replaceAll("+", "x").replace(/\W/g, "_").slice(0, MAX_NAME);
  return `xtc${libdir.replace(/\D/g, "")}_${plain}`;
}

/** `lib` has what other products' programs may need, and `base` has the rest. */
function productOf(part: BundlePart, installation: Installation): Product {
  const { prefix, revision } = installation;
  part.pieces.forEach(refuseOddName);
  const pieces = part.pieces.map((piece) => ({
    ...piece,
    isConfiguration: piece.name.startsWith("etc/"),
  }));
  const lib = fromRoot(pieces.filter(isForOthers), prefix);
  const inLib = new Set(lib.map(({ name }) => name));
  const base = fromRoot(pieces, prefix).filter(({ name }) => !inLib.has(name));
  const libOf = (need: BundlePart): Prerequisite => ({
    product: productName(need, installation),
    subsystem: "lib",
    version: numberOf(need, 0),
  });
  const others = [...part.needs].map(libOf).sort((a, b) => (a.product < b.product ? -1 : 1));
  const subsystems = [
    { name: "lib", title: "Libraries, data and licence", items: lib, prerequisites: others },
    {
      name: "base",
      title: "Programs, manuals and headers",
      items: base,
      prerequisites: lib.length > 0 ? [libOf(part)] : others,
    },
  ];
  return {
    name: productName(part, installation),
    title: [part.title, part.source?.version ?? []].flat().join(", "),
    version: numberOf(part, revision),
    time: BUNDLE_TIME,
    subsystems: subsystems.filter(({ items }) => items.length > 0),
  };
}

function numberOf({ name, source }: BundlePart, revision: number): number {
  const { version = "0.0.1" } = source ?? {};
  const number = versionNumber(version, revision);
  if (number !== undefined) return number;
  throw new UsageError("bad-setting", `inst cannot order the version ${version} of ${name}`, {
    hint: "Give a `source.version` of a few numbers, such as 1.2.3.",
  });
}

function refuseOddName(piece: Piece): void {
  const odd = [piece.name, ...(piece.kind === "link" ? [piece.target] : [])].find(
    (name) => !isIndexable(name),
  );
  if (odd === undefined) return;
  const shown = JSON.stringify(withBytesShown(odd));
  throw new UsageError("unsafe-path", `a tardist cannot hold the name ${shown}`, {
    hint: "Use no space, quote, parenthesis or backslash in it, or make a .tar.gz.",
  });
}
