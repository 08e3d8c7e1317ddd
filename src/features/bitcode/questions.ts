import { callPlace, edgeJson, edgeLine, type Answer } from "./answer.js";
import { nodesCalled, type Graph, type Node } from "./graph.js";
import { edgesOf, edgesTo, pathTo, searchFrom, type Edge } from "./paths.js";

export async function callers(graph: Graph, name: string): Promise<Answer> {
  const subjects = await nodesCalled(graph, name);
  return listOf(edgesTo(graph.calls, subjects), subjects, `Nothing calls ${name}.`);
}

export async function callees(graph: Graph, name: string): Promise<Answer> {
  const subjects = await nodesCalled(graph, name);
  const edges = edgesOf(subjects.flatMap(({ calls }) => calls));
  const isDefined = subjects.some((node) => node.isDefined);
  return listOf(
    edges,
    subjects,
    `${name} ${isDefined ? "calls nothing" : "is not in the bitcode"}.`,
  );
}

export function everything({ calls }: Graph): Answer {
  return listOf(edgesOf(calls), [], "There are no calls.");
}

export async function reach(graph: Graph, from: string, to: string): Promise<Answer> {
  const [starts, goals] = [await nodesCalled(graph, from), await nodesCalled(graph, to)];
  const path = pathTo(searchFrom(starts), goals);
  const isPossible = path?.some(({ call }) => call.kind !== "direct") ?? false;
  const verdict = isPossible ? "may reach" : path ? "reaches" : "does not reach";
  return {
    json: () => ({
      reachable: Boolean(path),
      possible: isPossible,
      path: (path ?? []).map(edgeJson),
    }),
    lines: () => [`${from} ${verdict} ${to}.`, ...(path ?? []).map(edgeLine)],
    edges: () => path ?? [],
    subjects: [...starts, ...goals],
    isNegative: !path,
  };
}

export function indirect(graph: Graph): Answer {
  const calls = graph.calls.filter(({ kind }) => kind === "indirect");
  const names = (targets: readonly Node[]): string[] => targets.map(({ name }) => name);
  return {
    json: () => ({
      calls: calls.map(({ caller, file, line, isTraced, targets }) => ({
        caller: caller.name,
        file,
        line,
        evidence: isTraced ? "traced" : "type",
        candidates: names(targets),
      })),
    }),
    lines: () =>
      calls.map((call) => {
        const candidates = names(call.targets).join(", ") || "nothing in the bitcode";
        const evidence = call.isTraced ? "traced" : "by type";
        return `${callPlace(call)}: ${call.caller.name} -> ${candidates} (${evidence})`;
      }),
    edges: () => edgesOf(calls),
    subjects: [],
  };
}

function listOf(edges: Edge[], subjects: Node[], ifEmpty: string): Answer {
  return {
    json: () => ({ calls: edges.map(edgeJson) }),
    lines: () => (edges.length > 0 ? [...new Set(edges.map(edgeLine))] : [ifEmpty]),
    edges: () => edges,
    subjects,
  };
}
