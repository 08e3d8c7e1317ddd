import { groupBy } from "../../base/groups.js";
import type { Call, Node } from "./graph.js";

/** One call, with one of its targets. */
export interface Edge {
  call: Call;
  callee: Node;
}

/** Maps each function that can be reached to the last call on the way. A start has none. */
export type Reached = Map<Node, Edge | undefined>;

/**
 * Searches breadth first. Certain calls are exhausted before any possible one is taken, so each
 * path has as few possible steps as it can.
 */
export function searchFrom(starts: readonly Node[]): Reached {
  const reached: Reached = new Map(starts.map((node) => [node, undefined]));
  const followed = new Set<readonly Node[]>();
  const follow = (call: Call): Node[] => {
    if (followed.has(call.targets)) return [];
    followed.add(call.targets);
    const added = call.targets.filter((node) => !reached.has(node));
    for (const callee of added) reached.set(callee, { call, callee });
    return added;
  };
  for (let round = [...starts]; round.length > 0;) {
    const possible: Call[] = [];
    for (const node of round) {
      for (const call of node.calls) {
        if (call.kind === "direct") round.push(...follow(call));
        else possible.push(call);
      }
    }
    // A guess by type is the weakest evidence.
    const isGuess = ({ evidence }: Call): number => Number(evidence === "type");
    round = possible.sort((a, b) => isGuess(a) - isGuess(b)).flatMap(follow);
  }
  return reached;
}

/** Maps each function that can get to one of `goals` to its first call on the way. */
export function searchTo(calls: readonly Call[], goals: readonly Node[]): Reached {
  const callsOfList = groupBy(calls, ({ targets }) => [targets]);
  const listsWith = groupBy([...callsOfList.keys()], (targets) => targets);
  const reached: Reached = new Map(goals.map((node) => [node, undefined]));
  const take = (edge: Edge): Node[] => {
    if (reached.has(edge.call.caller)) return [];
    reached.set(edge.call.caller, edge);
    return [edge.call.caller];
  };
  for (let round = [...goals]; round.length > 0;) {
    const possible: Edge[] = [];
    for (const callee of round) {
      for (const list of listsWith.get(callee) ?? []) {
        for (const call of callsOfList.get(list) ?? []) {
          if (call.kind === "direct") round.push(...take({ call, callee }));
          else possible.push({ call, callee });
        }
        callsOfList.delete(list);
      }
    }
    round = possible.flatMap(take);
  }
  return reached;
}

/** The path to whichever of `goals` was reached first. */
export function pathTo(reached: Reached, goals: readonly Node[]): Edge[] | undefined {
  const goal =
    goals.length === 1 ? goals[0] : [...reached.keys()].find((node) => goals.includes(node));
  if (!goal || !reached.has(goal)) return undefined;
  const path: Edge[] = [];
  for (let edge = reached.get(goal); edge; edge = reached.get(edge.call.caller)) path.unshift(edge);
  return path;
}

export function edgesOf(calls: readonly Call[]): Edge[] {
  return calls.flatMap((call) => call.targets.map((callee) => ({ call, callee })));
}

export function edgesTo(calls: readonly Call[], callees: readonly Node[]): Edge[] {
  return calls.flatMap((call) =>
    callees.filter((node) => call.targets.includes(node)).map((callee) => ({ call, callee })),
  );
}
