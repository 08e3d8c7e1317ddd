// Writes programs as one file of C or C++, which runs them in turn.
import { CODES, TRANSLATED, VARIABLES } from "./program.js";

const PRELUDE = `
#define WIN32_LEAN_AND_MEAN
#include <stdio.h>
#include <windows.h>

struct block { char bytes[200]; } source;
int *nowhere, zero, global;
static void callee(void) { *(volatile int *)nowhere = 1; }
static int told(int id, unsigned code, int value) { printf("filter %d %x %d\\n", id, code, value); return value; }
#ifdef __cplusplus
struct Object { int index; ~Object() { printf("destroyed %d\\n", index); } };
#endif
`;

const TRANSLATOR = `
#include <eh.h>
struct Fault { unsigned code; };
static void translate(unsigned code, EXCEPTION_POINTERS *) {
  if (${TRANSLATED.map((code) => `code == ${code}u`).join(" || ")}) throw Fault{code};
}
`;

const FAULTS = {
  store: "*nowhere = 1;",
  "literal store": "*(int *)0 = 1;",
  "unused load": "{ int unused = *nowhere; }",
  "mid-expression": "v5 = v5 * v4 + v3 * (v5 + *(double *)nowhere);",
  copy: "*(struct block *)nowhere = source;",
  divide: "v0 = a / zero;",
  "literal divide": "v0 = 1 / 0;",
  "wide divide": "v1 % zero;",
  assembly: '__asm__ volatile("ud2");',
  callee: "callee();",
  raise: `RaiseException(${CODES.raised}u, 0, 0, 0);`,
  continuable: `RaiseException(${CODES.continuable}u, 0, 0, 0);`,
  throw: "throw 1;",
};

const ALL_FORMAT = VARIABLES.map(() => "%d").join(" ");
const ALL_VALUES = VARIABLES.map(({ name }) => `(int)${name}`).join(", ");

export function sourceOf(programs) {
  const runs = programs.map(
    ({ async, translates }, number) => `
    printf("program ${number}\\n");
    global = 0;
    ${async ? `_set_se_translator(${translates ? "translate" : "0"});` : ""}
    __try { printf("result %d\\n", (int)p${number}f0(3, 4)); }
    __except (1) { printf("escaped %x\\n", (unsigned)GetExceptionCode()); }`,
  );
  const functions = programs.flatMap((program, number) =>
    program.functions.map((each, index) => functionOf(each, index, `p${number}f`)).reverse(),
  );
  const main = `int main(void) { setvbuf(stdout, 0, _IONBF, 0); ${runs.join("")}\n}\n`;
  return [PRELUDE, programs[0].async ? TRANSLATOR : "", ...functions, main].join("\n");
}

function functionOf({ body, hasObject }, index, prefix) {
  const block = ({ label, statements }) =>
    `{\n${statements.map(statement).join("\n")}\n${label ? `${label}:;` : ""} }`;

  function statement(node) {
    switch (node.is) {
      case "assign":
        // From floating point to floating point without an integer between them.
        return `${node.to} = ${node.from} + ${node.add} - (${node.from} + ${node.add} < 100 ? 0 : 100);`;
      case "print":
        return `printf("${node.variable} %d %d\\n", (int)${node.variable}, global);`;
      case "if":
        return `if ((int)${node.odd} % 2) ${statement(node.then)}`;
      case "fault":
        return FAULTS[node.how];
      case "call":
        return `${node.to} = ${prefix}${node.callee}(${node.with.join(", ")});`;
      case "return":
        return `return ${node.value};`;
      case "goto":
        return `goto ${node.label};`;
      case "leave":
        return "__leave;";
      case "loop":
        return `for (int i = 0; i < ${node.times}; i++) {
          printf("turn ${node.id} %d\\n", i); ${block(node.body)} }`;
      case "except":
        return `__try ${block(node.body)} __except (${filterOf(node)}) {
          printf("handler ${node.id} %x ${ALL_FORMAT}\\n", (unsigned)GetExceptionCode(), ${ALL_VALUES});
          ${block(node.handler)} }`;
      case "finally":
        return `__try ${block(node.body)} __finally {
          printf("finally ${node.id} %d\\n", AbnormalTermination() != 0); ${block(node.handler)} }`;
      case "scope":
        return `{ Object inner = {${-node.id}}; ${block(node.body)} }`;
      case "try":
        return `try ${block(node.body)} ${node.handlers.map((each) => handler(node, each)).join(" ")}`;
      default:
        return `${node.is};`;
    }
  }

  function handler({ id }, { type, body, rethrows }) {
    return `catch (${type === "..." ? type : `${type} &caught`}) {
      printf("caught ${id} ${type} %x ${ALL_FORMAT}\\n", ${type === "Fault" ? "caught.code" : 0}, ${ALL_VALUES});
      ${block(body)} ${rethrows ? "throw;" : ""} }`;
  }

  const starts = VARIABLES.flatMap(({ name, type }, place) =>
    /^[ab]$/.test(name) ? [] : `${/^v\d/.test(name) ? type : ""} ${name} = (a + ${place}) % 100;`,
  );
  return `static double ${prefix}${index}(int a, double b) {
    ${hasObject ? `Object object = {${index}};` : ""}
    struct { int first, second; } pair;
    float array[2], vector __attribute__((vector_size(16))) = {0};
    ${starts.join(" ")}
    ${block(body)}
    printf("end ${ALL_FORMAT}\\n", ${ALL_VALUES});
    return a;
  }`;
}

function filterOf({ id, filter: { accepts, changes, code } }) {
  if (accepts === "all") return "1";
  const told = `told(${id}, GetExceptionCode(), ${changes} = ((int)${changes} + 1) % 100)`;
  if (accepts === "odd") return `${told} % 2`;
  if (accepts === "code") return `${told}, GetExceptionCode() == ${code}u`;
  return `${told}, -(GetExceptionCode() == ${CODES.continuable}u)`;
}
