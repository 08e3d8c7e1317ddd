import { withBytesShown } from "../../base/files/names.js";
import { formatBytes, withoutControls } from "../../base/text.js";
import type { Arrival } from "../../features/sysroot/install.js";
import type { Link } from "../../features/sysroot/settle.js";

const MAX_LINES = 20;

const OUTCOMES: Record<Arrival["outcome"], string[]> = {
  added: [],
  replaced: ["It has replaced the earlier sysroot of that name."],
  unchanged: ["No change: the stored sysroot has the same files."],
};

export function formatArrival(arrival: Arrival): string {
  const { name, abis, files, bytes, rewritten, restored, dangling, skipped, lacking } = arrival;
  const arrow = ({ path, target }: Link): string => `${path} -> ${target}`;
  const lines = [
    `${name}: ${files} files, ${formatBytes(bytes)}, for ${abis.join(", ")}`,
    ...OUTCOMES[arrival.outcome],
    ...Object.entries(lacking).map(([abi, names]) => `Not for ${abi}: no ${names.join(", ")}`),
    ...(rewritten > 0 ? [`Links rewritten to stay inside: ${rewritten}`] : []),
    ...section("Text files made links again", restored.map(arrow)),
    ...section("Dangling links", dangling.map(arrow)),
    ...section(
      "Not copied",
      skipped.map(({ path, reason }) => `${path}: ${reason}`),
    ),
    `Build with it: xtc build RECIPE --sysroot ${name}`,
  ];
  return withoutControls(withBytesShown(lines.join("\n")));
}

function section(title: string, items: readonly string[]): string[] {
  if (items.length === 0) return [];
  const more = items.length - MAX_LINES;
  const shown = [...items.slice(0, MAX_LINES), ...(more > 0 ? [`and ${more} more (--json)`] : [])];
  return [`${title}:`, ...shown.map((item) => `  ${item}`)];
}
