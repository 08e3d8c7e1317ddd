import { formatTable } from "../../base/text.js";
import type { Comparison } from "../../features/sysroot/compare/compare.js";

export function formatComparison({ sysroot, abis }: Comparison): string {
  const sections = abis.map(({ abi, compared, differences, unlisted }) => {
    const rows = differences.map(({ kind, name, open, other }) => [
      kind,
      name,
      open,
      other ?? "missing",
    ]);
    const extra = Object.values(unlisted).flat().length;
    return [
      `${abi}: ${differences.length} of ${compared} facts differ`,
      ...(rows.length > 0 ? [formatTable([["KIND", "NAME", "open", sysroot], ...rows])] : []),
      ...(extra > 0 ? [`${sysroot} exports ${extra} more symbols, which --json lists.`] : []),
    ].join("\n");
  });
  return [...sections, "Evidence: static; a probe was compiled, and nothing was run."].join("\n\n");
}
