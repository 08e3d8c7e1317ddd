// Makes random programs of nested __try statements, as trees. source.ts and model.ts read them.

export const TYPES = ["int", "long long", "unsigned char", "float", "double", "long double"];

/** Each function has these. Every one holds a small whole number, so that all types are exact. */
export const VARIABLES = [
  ...TYPES.map((type, index) => ({ name: `v${index}`, type })),
  { name: "a", type: "int" },
  { name: "b", type: "double" },
  { name: "pair.second", type: "int" },
  { name: "array[1]", type: "float" },
  { name: "vector[2]", type: "float" },
];

export const CODES = {
  access: 0xc0000005,
  divide: 0xc0000094,
  illegal: 0xc000001d,
  raised: 0xe0000001,
  continuable: 0xe0000002,
  thrown: 0x20474343,
};

/** Faults that only a guarded block may have: elsewhere they are undefined behaviour. */
const DIRECT = {
  store: CODES.access,
  "literal store": CODES.access,
  "unused load": CODES.access,
  "mid-expression": CODES.access,
  copy: CODES.access,
  divide: CODES.divide,
  "literal divide": CODES.divide,
  "wide divide": CODES.divide,
  assembly: CODES.illegal,
};
const ANYWHERE = { callee: CODES.access, raise: CODES.raised, continuable: CODES.continuable };

/** What the translator turns into an exception of C++, in the programs that set one. */
export const TRANSLATED = [CODES.access, CODES.raised];

const HANDLERS = [["..."], ["int"], ["Fault"], ["int", "..."], ["Fault", "int"], ["Fault", "..."]];

const FUNCTIONS = 3;
const DEPTH = 5;

/** With `async`, some functions have try, catch and objects in place of __try. */
export function randomProgram(seed, { cxx, async }) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / (2 ** 32 / limit));
  };
  const pick = (items) => items[below(items.length)];
  const variable = () => pick(VARIABLES).name;
  let ids = 0;
  const translates = async && seed % 4 < 2;
  // What is thrown again cannot be continued.
  const rethrows = async && seed % 2 === 1;

  const block = (at) => {
    const label = `end${++ids}`;
    const inner = { ...at, depth: at.depth + 1, labels: [...at.labels, label] };
    return { label, statements: Array.from({ length: 1 + below(4) }, () => statement(inner)) };
  };
  const fault = (at) => {
    const kinds = { ...ANYWHERE, ...(at.guarded && DIRECT) };
    // On i686, a C++ exception cannot leave a __finally that Windows has called.
    if (cxx && !at.helper && below(3) === 0)
      return { is: "fault", how: "throw", code: CODES.thrown };
    if (rethrows) delete kinds.continuable;
    const how = pick(Object.keys(kinds));
    return { is: "fault", how, code: kinds[how] };
  };
  const jump = (at) =>
    pick([
      ...at.labels.map((label) => ({ is: "goto", label })),
      ...(at.loop ? [{ is: "break" }, { is: "continue" }] : []),
      ...(at.leave ? [{ is: "leave" }, { is: "leave" }] : []),
      ...(at.helper ? [] : [{ is: "return", value: variable() }]),
    ]);
  const guarded = (at) => block({ ...at, guarded: true, leave: true });
  const except = (at) => ({
    is: "except",
    id: ++ids,
    body: guarded(at),
    filter: pick([
      { accepts: "all" },
      { accepts: "none", changes: variable() },
      { accepts: "code", code: pick(Object.values(CODES)), changes: variable() },
      { accepts: "odd", changes: variable() },
    ]),
    handler: block(at),
  });
  const termination = (at) => ({
    is: "finally",
    id: ++ids,
    body: guarded(at),
    handler: block({ ...at, helper: true, labels: [], loop: false, leave: false }),
  });
  const scope = (at) => ({ is: "scope", id: ++ids, body: block({ ...at, guarded: true }) });
  const tryCatch = (at) => ({
    is: "try",
    id: ++ids,
    body: block({ ...at, guarded: true }),
    handlers: pick(HANDLERS).map((type) => ({
      type,
      body: block({ ...at, depth: at.depth + 1 }),
      rethrows: rethrows && below(3) === 0,
    })),
  });
  const guardsOf = (at) => (at.catches ? [tryCatch, scope] : [except, termination]);
  const assign = (at) => {
    const to = at.guarded && below(6) === 0 ? "global" : variable();
    return { is: "assign", to, from: variable(), add: below(50) };
  };
  const maybe = (then) => (below(2) ? then : { is: "if", odd: variable(), then });

  function statement(at) {
    const choices = [
      ...[assign, assign, assign, () => ({ is: "print", variable: variable() })],
      () => ({ is: "print", variable: variable() }),
      () => maybe(jump(at)),
    ];
    if (at.guarded || at.index > 0)
      choices.push(
        () => maybe(fault(at)),
        () => fault(at),
      );
    if (at.index + 1 < FUNCTIONS && !(cxx && at.helper)) {
      const callee = at.index + 1 + below(FUNCTIONS - at.index - 1);
      choices.push(() => ({ is: "call", callee, to: variable(), with: [variable(), variable()] }));
    }
    if (at.depth < DEPTH) {
      const loop = () => ({ is: "loop", id: ++ids, times: 2, body: block({ ...at, loop: true }) });
      choices.push(...guardsOf(at), loop, ...(at.depth < 2 ? guardsOf(at) : []));
    }
    return pick(choices)(at);
  }

  const functions = Array.from({ length: FUNCTIONS }, (_, index) => {
    const hasObject = cxx && below(2) === 0;
    const catches = async && below(3) > 0;
    const at = { index, depth: 0, labels: [], catches, guarded: async && hasObject };
    return { hasObject, body: { statements: [assign(at), pick(guardsOf(at))(at), statement(at)] } };
  });
  return { functions, async, translates };
}
