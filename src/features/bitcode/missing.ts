import { counted } from "../../base/text.js";
import { callPlace, edgeJson, edgeLine, type Answer } from "./answer.js";
import { doubtsOfWhole, type WholeProgram } from "./doubts.js";
import { sourceNames } from "./glibc.js";
import type { Node, OutsideVariable } from "./graph.js";
import type { Offer } from "./offer.js";
import { edgesTo, pathTo, searchFrom, type Edge } from "./paths.js";

interface Lack {
  kind: "function" | "data";
  name: string;
  symbol: string;
  path: Edge[] | undefined;
  calls: Edge[];
  uses: OutsideVariable["uses"];
}

/**
 * What the standard C++ library and its runtime have. Compiled for the target, the source gets the
 * target's own, under other symbols.
 */
const OF_CXX =
  /^_Z(G?[TV][VIST]?)?Z?(N[KVRO]*)?(S[tabsiod]|10__cxxabiv1)|^_Z[nd][wal]|^_ZTI(PK?)?D?[a-z]$|^(__cxa_|__gxx_personality|_Unwind_|__dynamic_cast$)/;

/** The code of that library's headers, which the target's headers replace. */
const IN_CXX_HEADER = /^_ZZ?(N[KVRO]*)?(S[tabsiod]|9__gnu_cxx)|^(_ZL\d+)?__gthread_/;

/** The linker defines these for every program. */
const OF_LINKER =
  /^(__dso_handle|__(start|stop)_\w+|_GLOBAL_OFFSET_TABLE_|__ImageBase|_?_?(end|etext|edata))$/;

/** The functions and the data that a program needs and does not have, and that the target lacks too. */
export function missing(program: WholeProgram, { label, provided, inHeaders }: Offer): Answer {
  const { graph, inventory } = program;
  const isForGlibc = inventory.modules.some(({ triple }) => triple.includes("linux-gnu"));
  const hasCxx = provided.has("__cxa_throw");
  const mains = graph.nodes.filter(({ symbol, isDefined }) => symbol === "main" && isDefined);
  const searches = [searchFrom(mains), searchFrom(graph.roots)];
  const pathOf = (nodes: Node[]): Edge[] | undefined =>
    searches.map((reached) => pathTo(reached, nodes)).find(Boolean);

  /** The name to report, if the target lacks it. */
  const lacking = ({ symbol, name }: Pick<Node, "symbol" | "name">): string | undefined => {
    const names = isForGlibc ? sourceNames(symbol) : [symbol, name.replace(/^__(xtc|mingw)_/, "")];
    const isThere = (each: string): boolean => provided.has(each) || inHeaders.has(each);
    if (names.length === 0 || names.some(isThere) || OF_LINKER.test(symbol)) return undefined;
    if (hasCxx && OF_CXX.test(symbol)) return undefined;
    return (symbol.startsWith("__") && isForGlibc ? names.at(-1) : undefined) ?? name;
  };
  const isOnlyForCxx = (users: Node[]): boolean =>
    hasCxx && users.length > 0 && users.every(({ symbol }) => IN_CXX_HEADER.test(symbol));

  const ofFunctions = graph.nodes.flatMap((node): Lack[] => {
    // The program's own machine code may have what its bitcode lacks.
    const isOwn = node.isDefined || (node.home !== undefined && !program.plain.includes(node.home));
    const name = node.isNeeded && !isOwn ? lacking(node) : undefined;
    const calls = name === undefined ? [] : edgesTo(graph.calls, [node]);
    if (name === undefined || isOnlyForCxx(calls.map(({ call }) => call.caller))) return [];
    return [{ kind: "function", name, symbol: node.symbol, path: pathOf([node]), calls, uses: [] }];
  });
  const ofData = graph.variables.flatMap(({ symbol, uses, ...rest }): Lack[] => {
    const [name, users] = [lacking({ symbol, ...rest }), uses.map(({ user }) => user)];
    if (name === undefined || isOnlyForCxx(users)) return [];
    return [{ kind: "data", name, symbol, path: pathOf(users), calls: [], uses }];
  });
  const lacks = [...ofFunctions, ...ofData].sort((a, b) => (a.name < b.name ? -1 : 1));

  const linesOf = ({ name, path, calls, uses }: Lack): string[] => [
    path ? name : `${name} (${mains.length > 0 ? "main does not reach it" : "there is no main"})`,
    ...(path ?? calls).map((edge) => `  ${edgeLine(edge)}`),
    ...new Set(uses.map((use) => `  ${callPlace(use)}: ${use.user.name} uses ${name}`)),
  ];
  const counts = [
    ...(ofFunctions.length > 0 ? [counted(ofFunctions.length, "function")] : []),
    ...(ofData.length > 0 ? [counted(ofData.length, "variable")] : []),
  ];
  return {
    json: () => ({
      target: label,
      missing: lacks.map(({ path, calls, uses, ...rest }) => ({
        ...rest,
        path: path?.map(edgeJson) ?? null,
        calls: calls.map(edgeJson),
        uses: uses.map(({ user, file, line }) => ({ function: user.name, file, line })),
      })),
    }),
    lines: () => [
      ...lacks.flatMap(linesOf),
      `${label} lacks ${counts.join(" and ") || "none of the functions and none of the data"} (static check).`,
    ],
    edges: () => lacks.flatMap(({ path, calls }) => path ?? calls),
    subjects: lacks.flatMap(({ calls }) => calls[0]?.callee ?? []),
    isNegative: lacks.length > 0,
    doubts: doubtsOfWhole(program),
  };
}
