import { formatTable, hex, printable } from "../../base/text.js";
import type { Layout, LayoutSegment } from "../../irix/check/layout.js";

const HEADINGS = ["type", "", "offset", "address", "in file", "in memory", "align"];

/** Two files' program headers, each in its own order, with like ones on the same line. */
export function formatLayouts(left: Layout, right: Layout): string {
  const cells = (segment: LayoutSegment | undefined): string[] => {
    if (!segment) return HEADINGS.map(() => "");
    const { type, access, offset, address, fileSize, memorySize, alignment } = segment;
    return [type, access, ...[offset, address, fileSize, memorySize, alignment].map(hex)];
  };
  const rows = pair(left.segments, right.segments).map(([a, b]) => {
    const mark = a && b ? "|" : a ? "<" : ">";
    return [...cells(a), mark, ...cells(b)];
  });
  const caption = (side: string, { file, kind, abi, isa }: Layout): string =>
    printable(`${side} ${file} (${[abi, isa, kind].filter(Boolean).join(" ")})`);
  const table = formatTable([[...HEADINGS, "|", ...HEADINGS], ...rows]);
  return [caption("<", left), caption(">", right), "", table].join("\n");
}

type Pair = [LayoutSegment | undefined, LayoutSegment | undefined];

interface Pairing {
  score: number;
  pairs: Pair[];
}

/** Pairs as many like segments as both orders allow, PT_LOADs before any others. */
function pair(left: readonly LayoutSegment[], right: readonly LayoutSegment[]): Pair[] {
  const best = new Map<string, Pairing>();
  const from = (i: number, j: number): Pairing => {
    const [a, b] = [left[i], right[j]];
    const known = best.get(`${i} ${j}`);
    if (known) return known;
    const step = (first: Pair, gain: number): Pairing => {
      const rest = from(i + (first[0] ? 1 : 0), j + (first[1] ? 1 : 0));
      return { score: rest.score + gain, pairs: [first, ...rest.pairs] };
    };
    const alike = a && b && a.type === b.type && (a.type !== "LOAD" || a.access === b.access);
    const choices = [
      ...(alike ? [step([a, b], a.type === "LOAD" ? 10 : 1)] : []),
      ...(a ? [step([a, undefined], 0)] : []),
      ...(b ? [step([undefined, b], 0)] : []),
    ];
    const [choice = { score: 0, pairs: [] }] = choices.sort((x, y) => y.score - x.score);
    best.set(`${i} ${j}`, choice);
    return choice;
  };
  return from(0, 0).pairs;
}
