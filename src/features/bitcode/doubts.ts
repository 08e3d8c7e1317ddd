// A "no" holds only for the code that has bitcode. These are the places where other code could turn
// it into a "yes".
import path from "node:path";
import { callPlace } from "./answer.js";
import type { Graph, Node } from "./graph.js";
import { differencesOf, gapsOf, someOf, type Coverage } from "./inventory.js";

export interface WholeProgram {
  graph: Graph;
  inventory: Coverage;
  /** The files that a linker has made, in which every function must be somewhere. */
  linked: string[];
  /** The needed libraries that were found, and have no bitcode. */
  plain: string[];
  /** The needed libraries that were not found. */
  absent: string[];
}

export interface Doubt {
  kind: "no-bitcode" | "not-found" | "difference" | "lookup" | "system";
  reason: string;
}

const EXAMPLES = 3;

/** What else the functions in `running` could call. */
export function doubtsFrom(
  program: WholeProgram,
  running: readonly Node[],
  goals: readonly Node[],
): Doubt[] {
  const { inventory, plain, absent } = program;
  const calls = running.flatMap((node) => node.calls);
  const outside = running.filter(({ isDefined }) => !isDefined);
  const hasPointers = calls.some(
    ({ kind, evidence }) => kind === "indirect" && evidence !== "traced",
  );
  const homeless = outside.filter(({ home, isStandard }) => home === undefined && !isStandard);
  const isLinked = inventory.modules.some(({ file }) => program.linked.includes(file));

  const inFile = (file: string): Doubt[] => {
    const entered = outside.filter(({ home }) => home === file);
    if (entered.length === 0 && !hasPointers) return [];
    const way =
      entered.length > 0 ? `it is entered by ${namesOf(entered)}` : "a pointer may lead into it";
    return [
      { kind: "no-bitcode", reason: `${path.basename(file)} has code with no bitcode, and ${way}` },
    ];
  };
  const partly = [...inventory.uncaptured, ...inventory.failures].map(({ file }) => file);
  const isUnknown = homeless.length > 0 && (!isLinked || inventory.stripped.length > 0);
  return [
    ...[...new Set([...partly, ...plain])].flatMap(inFile),
    ...(homeless.length > 0 || hasPointers ? absent.map(notFound) : []),
    ...(isUnknown
      ? [{ kind: "no-bitcode", reason: `there is no bitcode for ${namesOf(homeless)}` } as const]
      : []),
    ...differences(inventory),
    ...calls
      .filter(({ isOpen }) => isOpen)
      .slice(0, EXAMPLES)
      .map((call): Doubt => ({
        kind: "lookup",
        reason: `${callPlace(call)}: ${call.caller.name} may call whatever dlsym finds`,
      })),
    ...withinSystem(outside, goals),
  ];
}

/** What else could call the functions in `called`. Code elsewhere needs a name or an address. */
export function doubtsTo(program: WholeProgram, called: readonly Node[]): Doubt[] {
  if (called.every(({ isLocal, isAddressTaken }) => isLocal && !isAddressTaken))
    return differences(program.inventory);
  const { graph } = program;
  const aboutCalls = doubtsFrom(program, graph.nodes, called).filter(
    ({ kind }) => kind === "lookup" || kind === "system",
  );
  return [...doubtsOfWhole(program), ...aboutCalls];
}

/** All that is known to have no bitcode. */
export function doubtsOfWhole({ inventory, plain, absent }: WholeProgram): Doubt[] {
  const lacks = [
    ...gapsOf(inventory, EXAMPLES),
    ...plain.map((file) => `${path.basename(file)}: no bitcode`),
    ...inventory.stripped.map(
      (file) => `${file}: it is stripped, so some of its code may have no bitcode`,
    ),
  ];
  return [
    ...lacks.map((reason): Doubt => ({ kind: "no-bitcode", reason })),
    ...absent.map(notFound),
    ...differences(inventory),
  ];
}

function notFound(name: string): Doubt {
  return { kind: "not-found", reason: `the needed library ${name} was not found` };
}

function differences(inventory: Coverage): Doubt[] {
  return differencesOf(inventory, EXAMPLES).map((reason) => ({ kind: "difference", reason }));
}

/** The functions of the C library call each other: system calls execve. */
function withinSystem(outside: readonly Node[], goals: readonly Node[]): Doubt[] {
  const others = outside.filter((node) => !goals.includes(node) && node.home === undefined);
  if (others.length === 0 || goals.every(({ isDefined }) => isDefined)) return [];
  return [
    {
      kind: "system",
      reason: `the system's libraries have no bitcode, and are entered by ${namesOf(others)}`,
    },
  ];
}

function namesOf(nodes: readonly Node[]): string {
  return someOf(
    nodes.map(({ name }) => name),
    EXAMPLES,
  );
}
