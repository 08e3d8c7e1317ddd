import type { SelectingOptions } from "../../recipe/selection.js";
import { impliedSelection } from "../../toolchain/built/implied.js";
import { requireBuilt } from "../../toolchain/built/require.js";
import { toolchainLabel } from "../../toolchain/toolchain.js";
import { edgeJson, edgeLine, type Answer } from "./answer.js";
import { sourceNames } from "./glibc.js";
import type { Graph, Node } from "./graph.js";
import { edgesTo, pathTo, searchFrom, type Edge } from "./paths.js";
import { providedBy } from "./provided.js";

export interface Offer {
  label: string;
  provided: ReadonlySet<string>;
}

interface Lack {
  node: Node;
  name: string;
  path: Edge[] | undefined;
  calls: Edge[];
}

export async function offerOf(options: SelectingOptions & { target?: string }): Promise<Offer> {
  const toolchain = await requireBuilt(impliedSelection(options.target, options));
  return { label: toolchainLabel(toolchain), provided: (await providedBy(toolchain)).names };
}

/** The functions that a program needs and does not have, and that the target lacks too. */
export function missing(graph: Graph, { label, provided }: Offer, isForGlibc: boolean): Answer {
  const mains = graph.nodes.filter(({ symbol, isDefined }) => symbol === "main" && isDefined);
  const searches = [searchFrom(mains), searchFrom(graph.roots)];
  const lacks = graph.nodes
    .filter(({ isDefined, isNeeded }) => isNeeded && !isDefined)
    .flatMap((node): Lack[] => {
      const names = isForGlibc ? sourceNames(node.symbol) : [node.symbol];
      if (names.length === 0 || names.some((name) => provided.has(name))) return [];
      const path = searches.map((reached) => pathTo(reached, [node])).find(Boolean);
      const isRenamed = node.symbol.startsWith("__") && names.length > 1;
      const name = (isRenamed ? names.at(-1) : undefined) ?? node.name;
      return [{ node, name, path, calls: edgesTo(graph.calls, [node]) }];
    })
    .sort((a, b) => (a.name < b.name ? -1 : 1));

  const linesOf = ({ name, path, calls }: Lack): string[] => [
    path ? name : `${name} (${mains.length > 0 ? "main does not reach it" : "there is no main"})`,
    ...(path ?? calls).map((edge) => `  ${edgeLine(edge)}`),
  ];
  const count = lacks.length === 1 ? "1 function" : `${lacks.length} functions`;
  return {
    json: () => ({
      target: label,
      missing: lacks.map(({ node, name, path, calls }) => ({
        name,
        symbol: node.symbol,
        path: path?.map(edgeJson) ?? null,
        calls: calls.map(edgeJson),
      })),
    }),
    lines: () => [
      ...lacks.flatMap(linesOf),
      `${label} lacks ${lacks.length > 0 ? count : "none of the functions"} (static check).`,
    ],
    edges: () => lacks.flatMap(({ path, calls }) => path ?? calls),
    subjects: lacks.map(({ node }) => node),
    isNegative: lacks.length > 0,
  };
}
