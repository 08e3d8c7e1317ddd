import type { Doubt } from "./doubts.js";
import type { Node, Place } from "./graph.js";
import type { Edge } from "./paths.js";

/** Each form is made only if it is asked for. */
export interface Answer {
  json(): object;
  lines(): string[];
  edges(): Edge[];
  /** The functions to mark in a drawing. */
  subjects: Node[];
  /** A negative answer gives the exit status 1. */
  isNegative?: boolean;
  /** Where code that has no bitcode could change it. */
  doubts: Doubt[];
}

export function callPlace({ file, line }: Place): string {
  return `${file ?? "?"}:${line ?? "?"}`;
}

export function edgeJson({ call, callee }: Edge): object {
  const { caller, kind, file, line } = call;
  return {
    caller: caller.name,
    callee: callee.name,
    kind,
    possible: kind !== "direct",
    file,
    line,
  };
}

export function edgeLine({ call, callee }: Edge): string {
  const doubts = {
    direct: "",
    indirect: ` (possible: through a pointer${call.evidence === "type" ? " of its type" : ""})`,
    callback: " (possible: handed to code outside)",
  };
  return `${callPlace(call)}: ${call.caller.name} -> ${callee.name}${doubts[call.kind]}`;
}

/** The whole text of an answer. */
export function textOf(answer: Answer): string[] {
  const doubts = answer.doubts.map(({ reason }) => `  ${reason}`);
  const heading = doubts.length > 0 ? ["Code without bitcode could change this answer:"] : [];
  return [...answer.lines(), ...heading, ...doubts];
}

/** One arrow for each pair of functions, dashed unless some call between them is certain. */
export function dotOf(answer: Answer): string {
  const { subjects } = answer;
  // Two static functions may have one symbol.
  const ids = new Map<Node, string>();
  const counts = new Map<string, number>();
  const idOf = (node: Node): string => {
    if (!ids.has(node)) {
      const count = counts.get(node.symbol) ?? 0;
      counts.set(node.symbol, count + 1);
      ids.set(node, count > 0 ? `${node.symbol}.${count}` : node.symbol);
    }
    return quote(ids.get(node) ?? "");
  };
  const quote = (text: string): string => `"${text.replace(/["\\]/g, "\\$&")}"`;
  const nodes = new Set(subjects);
  const isCertain = new Map<string, boolean>();
  for (const { call, callee } of answer.edges()) {
    nodes.add(call.caller).add(callee);
    const arrow = `${idOf(call.caller)} -> ${idOf(callee)}`;
    isCertain.set(arrow, isCertain.get(arrow) === true || call.kind === "direct");
  }
  const nodeLine = (node: Node): string => {
    const shape = node.isDefined ? "box" : "ellipse";
    const style = subjects.includes(node) ? ", style=filled" : "";
    return `${idOf(node)} [label=${quote(node.name)}, shape=${shape}${style}]`;
  };
  const lines = [
    "rankdir=LR",
    ...[...nodes].map(nodeLine),
    ...[...isCertain].map(([arrow, certain]) => (certain ? arrow : `${arrow} [style=dashed]`)),
  ];
  return `digraph calls {\n${lines.map((line) => `  ${line};\n`).join("")}}`;
}
