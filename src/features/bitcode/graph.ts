import { UsageError } from "../../base/errors.js";

/** A function, an index into `functions` or `sets`, an index into `files` or -1, and a line. */
type Site = [caller: number, target: number, file: number, line: number];

/** What bitcode/analyse/CallGraph.cpp prints. */
export interface RawGraph {
  functions: {
    symbol: string;
    /** The name is demangled. */
    name: string;
    isDefined: boolean;
    /** It is used, and not weakly. */
    isNeeded: boolean;
    aliases?: string[];
  }[];
  files: string[];
  calls: Site[];
  /** The functions that are handed to code outside the module. */
  callbacks: Site[];
  indirect: Site[];
  sets: { isTraced: boolean; targets: number[] }[];
  /** Constructors and destructors. */
  roots: number[];
}

export interface Node {
  /** A symbol is unique: the second static `f` of a program is `f.1` or the like. */
  symbol: string;
  name: string;
  isDefined: boolean;
  isNeeded: boolean;
  aliases: string[];
  calls: Call[];
}

export interface Call {
  kind: "direct" | "indirect" | "callback";
  caller: Node;
  /** Calls with the same candidates share the list. */
  targets: readonly Node[];
  /** Whether these are the values that the pointer gets, and not just all of its type. */
  isTraced: boolean;
  file: string | null;
  line: number | null;
}

export interface Graph {
  nodes: Node[];
  roots: Node[];
  calls: Call[];
}

export function graphOf(raw: RawGraph): Graph {
  const nodes = raw.functions.map((each): Node => ({
    aliases: [],
    ...each,
    name: withoutNumber(each.name),
    calls: [],
  }));
  const nodeAt = (index: number): Node => nodes[index] as Node;
  const sets = raw.sets.map((set) => ({ ...set, targets: set.targets.map(nodeAt) }));
  const callsOf = (kind: Call["kind"], sites: Site[]): Call[] =>
    sites.map(([caller, target, file, line]) => {
      const set = kind === "indirect" ? sets[target] : undefined;
      return {
        kind,
        caller: nodeAt(caller),
        targets: set?.targets ?? [nodeAt(target)],
        isTraced: set?.isTraced ?? true,
        file: raw.files[file] ?? null,
        line: line || null,
      };
    });
  const calls = [
    ...callsOf("direct", raw.calls),
    ...callsOf("indirect", raw.indirect),
    ...callsOf("callback", raw.callbacks),
  ];
  for (const call of calls) call.caller.calls.push(call);
  return { nodes, roots: raw.roots.map(nodeAt), calls };
}

/** All that a user may mean: by symbol, by name, or by a C++ name without its parameters. */
export async function nodesCalled({ nodes }: Graph, name: string): Promise<Node[]> {
  const found = nodes.filter((node) => namesOf(node).includes(name));
  if (found.length > 0) return found;
  const { closest } = await import("fastest-levenshtein");
  const hint =
    nodes.length > 0 ? `Did you mean "${closest(name, nodes.flatMap(namesOf))}"?` : undefined;
  throw new UsageError("unknown-name", `the bitcode has no function "${name}"`, { hint });
}

function namesOf({ symbol, name, aliases }: Node): string[] {
  if (name === symbol) return [name, ...aliases];
  const qualified = name.replace(/\(anonymous namespace\)::|\[abi:\w+\]|::h[0-9a-f]{16}$/g, "");
  const bare = qualified.replace(/(?<!operator)\(.*/s, "");
  // A template's name has its result before it and its arguments after it.
  const template = /([\w:]+)<.*>$/.exec(bare)?.[1];
  return [symbol, name, bare, ...(template ? [template] : []), ...aliases];
}

function withoutNumber(name: string): string {
  return name.replace(/(\.\d+)+$| \((\.\d+)+\)$/, "");
}
