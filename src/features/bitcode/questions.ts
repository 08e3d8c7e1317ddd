import { formatTable } from "../../base/text.js";
import { callPlace, edgeJson, edgeLine, type Answer } from "./answer.js";
import { doubtsFrom, doubtsOfWhole, doubtsTo, type Doubt, type WholeProgram } from "./doubts.js";
import type { Call, Node } from "./graph.js";
import { nodesCalled } from "./names.js";
import { edgesOf, edgesTo, pathTo, searchFrom, searchTo, type Edge } from "./paths.js";

export async function callers(program: WholeProgram, name: string): Promise<Answer> {
  const subjects = await nodesCalled(program.graph, name);
  const edges = edgesTo(program.graph.calls, subjects);
  return listOf(edges, subjects, `Nothing calls ${name}.`, doubtsTo(program, subjects));
}

export async function callees(program: WholeProgram, name: string): Promise<Answer> {
  const subjects = await nodesCalled(program.graph, name);
  const edges = edgesOf(subjects.flatMap(({ calls }) => calls));
  const isDefined = subjects.some((node) => node.isDefined);
  const ifEmpty = `${name} ${isDefined ? "calls nothing" : "is not in the bitcode"}.`;
  return listOf(edges, subjects, ifEmpty, doubtsFrom(program, subjects, []));
}

export function everything(program: WholeProgram): Answer {
  return listOf(edgesOf(program.graph.calls), [], "There are no calls.", doubtsOfWhole(program));
}

export async function reach(program: WholeProgram, from: string, to: string): Promise<Answer> {
  const { graph } = program;
  const [starts, goals] = [await nodesCalled(graph, from), await nodesCalled(graph, to)];
  const reached = searchFrom(starts);
  const path = pathTo(reached, goals);
  const isPossible = path?.some(({ call }) => call.kind !== "direct") ?? false;
  const doubts = path ? [] : doubtsFrom(program, [...reached.keys()], goals);
  const verdict = isPossible ? "may reach" : path ? "reaches" : "does not reach";
  return {
    json: () => ({
      reachable: Boolean(path),
      possible: isPossible,
      path: (path ?? []).map(edgeJson),
    }),
    lines: () => [
      `${from} ${verdict} ${to}${doubts.length > 0 ? " within the bitcode" : ""}.`,
      ...(path ?? []).map(edgeLine),
    ],
    edges: () => path ?? [],
    subjects: [...starts, ...goals],
    isNegative: !path,
    doubts,
  };
}

export async function reaching(program: WholeProgram, name: string): Promise<Answer> {
  const subjects = await nodesCalled(program.graph, name);
  const reached = searchTo(program.graph.calls, subjects);
  const edges = [...reached.values()].flatMap((edge) => edge ?? []);
  // Each function comes after the one that it calls.
  const uncertain = new Set<Node>();
  for (const { call, callee } of edges) {
    if (call.kind !== "direct" || uncertain.has(callee)) uncertain.add(call.caller);
  }
  const lineOf = ({ call, callee }: Edge): string =>
    `${callPlace(call)}: ${call.caller.name} ${uncertain.has(call.caller) ? "may reach" : "reaches"} it by ${callee.name}`;
  return {
    json: () => ({
      functions: edges.map((edge) => ({
        ...functionJson(edge.call.caller),
        possible: uncertain.has(edge.call.caller),
        call: edgeJson(edge),
      })),
    }),
    lines: () => (edges.length > 0 ? edges.map(lineOf) : [`Nothing reaches ${name}.`]),
    edges: () => edges,
    subjects,
    doubts: doubtsTo(program, [...reached.keys()]),
  };
}

export function functions(program: WholeProgram): Answer {
  const compare = (a: Node, b: Node): number =>
    a.file === b.file ? (a.line ?? 0) - (b.line ?? 0) : (a.file ?? "") < (b.file ?? "") ? -1 : 1;
  const defined = program.graph.nodes.filter(({ isDefined }) => isDefined).sort(compare);
  const rows = defined.map((node) => [callPlace(node), String(node.size), node.name]);
  return {
    json: () => ({ functions: defined.map(functionJson) }),
    lines: () => [formatTable([["PLACE", "SIZE", "FUNCTION"], ...rows])],
    edges: () => [],
    subjects: defined,
    doubts: doubtsOfWhole(program),
  };
}

function functionJson({ name, symbol, file, line, size }: Node): object {
  return { name, symbol, file, line, size };
}

const EVIDENCE = { traced: "traced", flow: "by flow", class: "by class", type: "by type" };

export function indirect(program: WholeProgram): Answer {
  const calls = program.graph.calls.filter(({ kind }) => kind === "indirect");
  const names = (targets: readonly Node[]): string[] => targets.map(({ name }) => name);
  const meanOf = (count: (call: Call) => number): number =>
    calls.reduce((sum, call) => sum + count(call), 0) / (calls.length || 1);
  const [mean, meanByType] = [
    meanOf(({ targets }) => targets.length),
    meanOf(({ ofType }) => ofType),
  ];
  const lineOf = (call: Call): string => {
    const all = [...names(call.targets), ...(call.isOpen ? ["whatever dlsym finds"] : [])];
    return `${callPlace(call)}: ${call.caller.name} -> ${all.join(", ") || "nothing in the bitcode"} (${EVIDENCE[call.evidence]})`;
  };
  return {
    json: () => ({
      calls: calls.map(({ caller, file, line, evidence, targets }) => ({
        caller: caller.name,
        file,
        line,
        evidence,
        candidates: names(targets),
      })),
      mean,
      meanByType,
    }),
    lines: () => [
      ...calls.map(lineOf),
      `A call through a pointer has ${mean.toFixed(1)} candidates on average. Its type alone would allow ${meanByType.toFixed(1)}.`,
    ],
    edges: () => edgesOf(calls),
    subjects: [],
    doubts: doubtsOfWhole(program),
  };
}

function listOf(edges: Edge[], subjects: Node[], ifEmpty: string, doubts: Doubt[]): Answer {
  return {
    json: () => ({ calls: edges.map(edgeJson) }),
    lines: () => (edges.length > 0 ? [...new Set(edges.map(edgeLine))] : [ifEmpty]),
    edges: () => edges,
    subjects,
    doubts,
  };
}
