import { formatBytes, formatTable } from "../../base/text.js";
import {
  differencesOf,
  gapsOf,
  memberName,
  type Coverage,
} from "../../features/bitcode/inventory.js";

export function formatCoverage(inventory: Coverage): string {
  const { modules, stripped } = inventory;
  const rows = modules.map((each) => [
    each.source,
    each.triple,
    String(each.functions),
    formatBytes(each.bytes),
    memberName(each) + (each.duplicate ? ", a duplicate" : ""),
  ]);
  const count = modules.filter(({ duplicate }) => !duplicate).length;
  const gaps = [...gapsOf(inventory, Infinity), ...differencesOf(inventory, Infinity)];
  const doubts = stripped.map((file) => `${file}: it is stripped, so other code may have none`);
  const isWhole = gaps.length + doubts.length === 0;
  return [
    ...(rows.length > 0
      ? [formatTable([["SOURCE", "TARGET", "FUNCTIONS", "SIZE", "IN"], ...rows])]
      : []),
    `${count} ${count === 1 ? "module" : "modules"}${isWhole ? "; nothing is missing" : ""}.`,
    ...gaps,
    ...doubts,
  ].join("\n");
}
