import path from "node:path";
import { digestFile } from "../../base/files/digest.js";
import { aboutPackage } from "../../base/locations.js";
import { sourceEntry } from "../package/sbom.js";
import type { BundlePart, Piece } from "./part.js";

/** A CycloneDX bill of materials for one part, which is installed and removed with it. */
export function billOf({ name, source, patches = [], needs }: BundlePart): Piece[] {
  if (!source) return [];
  const digests = patches.map((file): [string, string] => [path.basename(file), digestFile(file)]);
  const component = sourceEntry(name, source, digests);
  const needed = [...needs]
    .flatMap((need) => (need.source ? sourceEntry(need.name, need.source, []) : []))
    .map((entry) => ({ ...entry, pedigree: undefined }))
    .sort((a, b) => (a["bom-ref"] < b["bom-ref"] ? -1 : 1));
  const xtc = { type: "application", name: "xtc", version: aboutPackage().version };
  const bill = {
    bomFormat: "CycloneDX",
    specVersion: "1.5",
    version: 1,
    metadata: { tools: { components: [xtc] }, component },
    components: needed,
    dependencies: [{ ref: component["bom-ref"], dependsOn: needed.map((each) => each["bom-ref"]) }],
  };
  const bytes = Buffer.from(`${JSON.stringify(bill, null, 2)}\n`);
  return [{ kind: "file", name: `share/sbom/${name}.cdx.json`, mode: 0o644, bytes }];
}
