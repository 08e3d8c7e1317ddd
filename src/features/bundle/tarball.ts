import { gzipSync } from "node:zlib";
import { UsageError } from "../../base/errors.js";
import { bytesOf, withBytesShown } from "../../base/files/names.js";
import { MAX_NAME_BYTES, tarOf } from "../../formats/tar/write.js";
import { BUNDLE_TIME, fromRoot, type Installation } from "./layout.js";
import type { BundlePart } from "./part.js";

/** A gzipped tar file, to be unpacked at the root of the machine. */
export function tarballOf(parts: readonly BundlePart[], { prefix }: Installation): Buffer {
  const members = fromRoot(
    parts.flatMap(({ pieces }) => pieces),
    prefix,
  ).map((piece) => ({
    mode: 0o777,
    time: BUNDLE_TIME,
    ...piece,
    name: piece.kind === "folder" ? `${piece.name}/` : piece.name,
  }));
  const names = members.flatMap((each) =>
    each.kind === "link" ? [each.name, each.target] : each.name,
  );
  const long = names.find((name) => bytesOf(name).length > MAX_NAME_BYTES);
  if (long === undefined) return gzipSync(tarOf(members), { level: 9 });
  throw new UsageError(
    "too-large",
    `${withBytesShown(long)} is longer than the ${MAX_NAME_BYTES} bytes that IRIX's tar keeps`,
    { hint: "Shorten that path, or make a .tardist, which has no such limit." },
  );
}
