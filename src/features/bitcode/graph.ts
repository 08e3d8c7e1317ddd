/** A function, an index into `functions` or `sets`, an index into `files` or -1, and a line. */
type Site = [caller: number, target: number, file: number, line: number];

/**
 * Why a call through a pointer has its candidates. The pointer was followed through variables alone,
 * or through fields and other memory too; or it is a virtual call of a known class; or they fit its type.
 */
export type CallEvidence = "traced" | "flow" | "class" | "type";

interface About {
  symbol: string;
  isDefined: boolean;
  /** It is used, and not weakly. */
  isNeeded: boolean;
  /** No other file can name it. */
  isLocal: boolean;
  isAddressTaken: boolean;
  /** The number of its instructions in the bitcode. */
  size: number;
  /** It has no bitcode, and is one of the C library's whose ways are known. */
  isStandard?: boolean;
  /** It has no bitcode, and this file has its machine code. */
  home?: string;
}

interface Candidates<Target> {
  evidence: CallEvidence;
  /** The pointer may also be what dlsym has found by a name that is not constant. */
  isOpen: boolean;
  /** How many functions the type of the call alone would allow. */
  ofType: number;
  /** Calls with the same candidates share the list. */
  targets: readonly Target[];
}

/** What bitcode/analyse/CallGraph.cpp prints. Its names are demangled. */
export interface RawGraph {
  functions: (About & { name: string; file: number; line: number; aliasOf?: number })[];
  /** Those that are used, and that no module defines. */
  variables: { symbol: string; name: string; uses: Site[] }[];
  files: string[];
  calls: Site[];
  /** The calls that hand functions to code outside the bitcode. */
  callbacks: Site[];
  indirect: Site[];
  sets: Candidates<number>[];
  /** Constructors and destructors. */
  roots: number[];
}

export interface Place {
  file: string | null;
  line: number | null;
}

export interface Node extends About, Place {
  name: string;
  aliases: string[];
  calls: Call[];
}

export interface Call extends Candidates<Node>, Place {
  kind: "direct" | "indirect" | "callback";
  caller: Node;
}

export interface OutsideVariable {
  symbol: string;
  name: string;
  uses: (Place & { user: Node })[];
}

export interface Graph {
  nodes: Node[];
  roots: Node[];
  calls: Call[];
  variables: OutsideVariable[];
}

export function graphOf(raw: RawGraph): Graph {
  const placeOf = (file: number, line: number): Place => ({
    file: raw.files[file] ?? null,
    line: line || null,
  });
  const all = raw.functions.map((each): Node => ({
    ...each,
    ...placeOf(each.file, each.line),
    name: plainName(each.name),
    aliases: [],
    calls: [],
  }));
  const nodeAt = (index: number): Node => all[index] as Node;
  for (const { symbol, aliasOf } of raw.functions) {
    if (aliasOf !== undefined) nodeAt(aliasOf).aliases.push(symbol);
  }
  const sets = raw.sets.map((set) => ({ ...set, targets: set.targets.map(nodeAt) }));
  const named = all.map((node): Candidates<Node> => ({
    evidence: "traced",
    isOpen: false,
    ofType: 1,
    targets: [node],
  }));
  const callsOf = (kind: Call["kind"], sites: Site[]): Call[] =>
    sites.map(([caller, target, file, line]) => {
      const { evidence, isOpen, ofType, targets } = (kind === "direct" ? named : sets)[
        target
      ] as Candidates<Node>;
      return {
        kind,
        caller: nodeAt(caller),
        evidence,
        isOpen,
        ofType,
        targets,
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
  return {
    nodes: all.filter((_node, index) => raw.functions[index]?.aliasOf === undefined),
    roots: raw.roots.map(nodeAt),
    calls,
    variables: raw.variables.map(({ uses, ...rest }) => ({
      ...rest,
      uses: uses.map(([user, , file, line]) => ({ user: nodeAt(user), ...placeOf(file, line) })),
    })),
  };
}

/** Takes off what a linker, an inline copy in a header, or a calling convention has added. */
function plainName(name: string): string {
  return name.replace(/(\.\d+|\.inline)+$| \((\.\d+)+\)$/, "").replace(/^[_@](.+?)@@?\d+$/, "$1");
}
