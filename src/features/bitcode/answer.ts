import type { Call, Node } from "./graph.js";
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
}

export function callPlace({ file, line }: Call): string {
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
    indirect: ` (possible: through a pointer${call.isTraced ? "" : " of its type"})`,
    callback: " (possible: handed to code outside)",
  };
  return `${callPlace(call)}: ${call.caller.name} -> ${callee.name}${doubts[call.kind]}`;
}

/** One arrow for each pair of functions, dashed unless some call between them is certain. */
export function dotOf(answer: Answer): string {
  const { subjects } = answer;
  const quote = (text: string): string => `"${text.replace(/["\\]/g, "\\$&")}"`;
  const nodes = new Set(subjects);
  const isCertain = new Map<string, boolean>();
  for (const { call, callee } of answer.edges()) {
    nodes.add(call.caller).add(callee);
    const arrow = `${quote(call.caller.symbol)} -> ${quote(callee.symbol)}`;
    isCertain.set(arrow, isCertain.get(arrow) === true || call.kind === "direct");
  }
  const nodeLine = (node: Node): string => {
    const shape = node.isDefined ? "box" : "ellipse";
    const style = subjects.includes(node) ? ", style=filled" : "";
    return `${quote(node.symbol)} [label=${quote(node.name)}, shape=${shape}${style}]`;
  };
  const lines = [
    "rankdir=LR",
    ...[...nodes].map(nodeLine),
    ...[...isCertain].map(([arrow, certain]) => (certain ? arrow : `${arrow} [style=dashed]`)),
  ];
  return `digraph calls {\n${lines.map((line) => `  ${line};\n`).join("")}}`;
}
