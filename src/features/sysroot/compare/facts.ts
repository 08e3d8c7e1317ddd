import { includes, type Headers } from "./headers.js";

/** Something that the compiler can evaluate. */
export interface Fact {
  kind: "size" | "offset" | "constant";
  name: string;
  expression: string;
}

/** A node of clang's syntax tree, as far as it matters here. */
interface Node {
  id: string;
  kind: string;
  name?: string;
  tagUsed?: string;
  ownedTagDecl?: { id: string };
  inner?: Node[];
}

// FILE is opaque in the open sysroot, but the stride of __iob is compiled into programs.
const STREAM_SIZE: Fact = {
  kind: "offset",
  name: "stdout - stdin",
  expression: "(char *)stdout - (char *)stdin",
};

/** All that the headers declare under names which a program may use. */
export async function factsOf(headers: Headers, names: readonly string[]): Promise<Fact[]> {
  const source = includes(names);
  const dump = await headers.output(source, ["-fsyntax-only", "-Xclang", "-ast-dump=json"]);
  const declarations = (JSON.parse(dump) as Node).inner ?? [];
  const predefined = new Set(macrosIn(await headers.output([], ["-E", "-dM"])));
  const macros = macrosIn(await headers.output(source, ["-E", "-dM"]));
  const facts = [
    STREAM_SIZE,
    ...declarations.flatMap((node) => declaredBy(node, declarations)),
    ...macros.filter((name) => !predefined.has(name)).map(constant),
  ];
  return [...new Map(facts.map((fact) => [fact.expression, fact])).values()];
}

/**
 * Returns the macros that might be numbers. A brace would derail the compiler for the lines after
 * it.
 */
function macrosIn(definitions: string): string[] {
  const found = definitions.matchAll(/^#define ((?!__)\w+) [^{\n]+$/gm);
  return [...found].map(([, name = ""]) => name).sort();
}

function declaredBy(node: Node, declarations: readonly Node[]): Fact[] {
  if (node.kind === "EnumDecl") return publicNames(node, "EnumConstantDecl").map(constant);
  if (!isPublic(node.name)) return [];
  if (node.kind === "RecordDecl") return layoutOf(`${node.tagUsed} ${node.name}`, node);
  if (node.kind !== "TypedefDecl") return [];
  const owned = declarations.find(({ id }) => id === node.inner?.[0]?.ownedTagDecl?.id);
  return layoutOf(node.name, isPublic(owned?.name) ? undefined : owned);
}

function layoutOf(type: string, record: Node | undefined): Fact[] {
  const members = publicNames(record, "FieldDecl").flatMap((member): Fact[] => {
    const name = `${type}.${member}`;
    return [
      { kind: "offset", name, expression: `__builtin_offsetof(${type}, ${member})` },
      { kind: "size", name, expression: `sizeof(((${type} *)0)->${member})` },
    ];
  });
  return [{ kind: "size", name: type, expression: `sizeof(${type})` }, ...members];
}

function constant(name: string): Fact {
  return { kind: "constant", name, expression: name };
}

function publicNames(parent: Node | undefined, kind: string): string[] {
  const children = (parent?.inner ?? []).filter((child) => child.kind === kind);
  return children.map(({ name }) => name).filter(isPublic);
}

function isPublic(name: string | undefined): name is string {
  return name !== undefined && /^[A-Za-z]/.test(name);
}
