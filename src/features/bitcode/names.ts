import { UsageError } from "../../base/errors.js";
import { sourceNames } from "./glibc.js";
import type { Graph, Node } from "./graph.js";

/** All that a user may mean: by symbol, by the name in the source, or by a C++ name without its parameters. */
export async function nodesCalled({ nodes }: Graph, name: string): Promise<Node[]> {
  const found = nodes.filter((node) => namesOf(node).includes(name));
  if (found.length > 0) return found;
  const { closest } = await import("fastest-levenshtein");
  const hint =
    nodes.length > 0 ? `Did you mean "${closest(name, nodes.flatMap(namesOf))}"?` : undefined;
  throw new UsageError("unknown-name", `the bitcode has no function "${name}"`, { hint });
}

function namesOf({ symbol, name, aliases, isDefined }: Node): string[] {
  if (!name.includes("(") && !name.includes("::")) {
    return [
      symbol,
      name,
      ...aliases,
      ...(isDefined ? [] : sourceNames(name.replace(/^__(xtc|mingw)_/, ""))),
    ];
  }
  const qualified = name.replace(/\(anonymous namespace\)::|\[abi:\w+\]|::h[0-9a-f]{16}$/g, "");
  const bare = qualified.replace(/(?<!operator)\(.*/s, "");
  // A template's name has its result before it and its arguments after it.
  const template = /([\w:]+)<.*>$/.exec(bare)?.[1];
  return [symbol, name, bare, ...(template ? [template] : []), ...aliases];
}
