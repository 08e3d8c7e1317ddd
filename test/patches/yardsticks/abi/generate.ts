// Makes C functions with random signatures, and calls to them. main.c compares what arrives.
import { chooser } from "../support.js";

const INTEGERS = ["char", "short", "int", "long", "long long"];
const WHOLE = ["_Bool", ...INTEGERS.flatMap((type) => [`signed ${type}`, `unsigned ${type}`])];
const REAL = ["float", "double", "long double"];
const COMPLEX = [...REAL, ...INTEGERS].map((type) => `_Complex ${type}`);
const PROMOTED = /^(_Bool|float|(un)?signed (char|short))$/;
const BITS = { char: 8, short: 16, int: 32, "long long": 64 };

/** The index of a function's result among its values. main.c has it too. */
const RESULT = 15;

function aggregate({ below, pick }, scalars, earlier) {
  const onlyReal = below(4) === 0;
  const member = (_, index) => {
    const kind = onlyReal ? 0 : below(12);
    const aligned = below(25) === 0 ? ` __attribute__((aligned(${pick([8, 16, 32])})))` : "";
    if (kind < 3) return `${pick([...REAL, "double"])} m${index}${aligned};`;
    if (kind < 6) return `${pick(scalars)} m${index}${aligned};`;
    if (kind < 8) return `${pick(scalars)} m${index}[${pick([0, 1, 1, 2, 3, 5])}];`;
    if (kind < 10 && earlier.length > 0) return `${pick(earlier)} m${index};`;
    const type = pick(Object.keys(BITS));
    const width = below(4) && 1 + below(BITS[type]);
    return `unsigned ${type} ${width ? `m${index}` : ""} : ${width};`;
  };
  const members = Array.from({ length: pick([0, 1, 1, 2, 2, 2, 3, 4, 6, 10]) }, member);
  const packed = below(8) === 0 ? " __attribute__((packed))" : "";
  return `${below(5) ? "struct" : "union"}${packed} { ${members.join(" ")} }`;
}

function signature({ below, pick, sample }, scalars, aggregates) {
  const likely = pick([scalars, REAL, aggregates]);
  const type = () => pick(pick([likely, likely, scalars, aggregates]));
  const types = Array.from({ length: below(13) }, type);
  const named = types.length > 1 && below(3) === 0 ? 1 + below(types.length - 1) : types.length;
  // The last named argument and those after it cannot have a type that is promoted.
  const variadic = named < types.length;
  const passed = types.map((each, index) =>
    variadic && index >= named - 1 && PROMOTED.test(each) ? pick(["double", "signed int"]) : each,
  );
  return { result: sample([type(), type(), "void"], 1)[0], types: passed, named };
}

/** An integer is widened, which shows how its register was extended. */
const keep = (index, type, value) =>
  `*(${WHOLE.includes(type) ? "long long" : type} *)received[${index}] = ${value};`;
const sent = (index, type) => `*(${type} *)sent[${index}]`;

function functions({ result, types, named }, number) {
  const names = types.slice(0, named).map((type, index) => `${type} a${index}`);
  const parameters = [...names, ...(named < types.length ? ["..."] : [])].join(", ") || "void";
  const call = `OTHER(f${number})(${types.map((type, index) => sent(index, type)).join(", ")})`;
  return `
${result} OTHER(f${number})(${parameters});
${result} OWN(f${number})(${parameters}) {
  ${named < types.length ? `__builtin_va_list list; __builtin_va_start(list, a${named - 1});` : ""}
  ${types.map((type, i) => keep(i, type, i < named ? `a${i}` : `__builtin_va_arg(list, ${type})`)).join(" ")}
  ${result === "void" ? "" : `return ${sent(RESULT, result)};`}
}
void OWN(call${number})(void) { ${result === "void" ? `${call};` : keep(RESULT, result, call)} }`;
}

/** `both.c` is for each compiler, and `table.c` for GCC, which can tell where padding is. */
export function generate(seed, count, { abi }) {
  const choose = chooser(seed);
  const wide = abi === "o32" ? [] : ["__int128", "unsigned __int128"];
  const scalars = [...WHOLE, ...REAL, ...COMPLEX, ...wide, "void *"];
  const aggregates = [];
  const definitions = Array.from({ length: 80 }, (_, index) => {
    // Only the first few are nested, which bounds the size.
    const text = aggregate(choose, scalars, index < 20 ? [] : aggregates.slice(0, 20));
    aggregates.push(`t${index}`);
    return `typedef ${text} t${index};`;
  }).join("\n");
  const all = [...scalars, ...aggregates];
  const signatures = Array.from({ length: count }, () => signature(choose, scalars, aggregates));

  const kindOf = (type) => (WHOLE.includes(type) ? type[0] : "-");
  const describe = (type, index) =>
    `static void clear${index}(void *p) { __builtin_clear_padding((${type} *)p); }
    static const struct type type${index} = {"${type}", ${index}, '${kindOf(type)}', clear${index}};`;
  const row = ({ result, types }, number) => {
    const values = types.map((type) => `&type${all.indexOf(type)}`);
    if (result !== "void") values.push(`[${RESULT}] = &type${all.indexOf(result)}`);
    return `{{ours_call${number}, gcc_call${number}}, {${values.join(", ")}}},`;
  };
  const layouts = all.map((type) => `{sizeof(${type}), _Alignof(${type})}`).join(", ");
  const header = `#include "abi.h"\n${definitions}\n`;
  return {
    "both.c": `${header}const struct layout OWN(layouts)[] = {${layouts}};
      ${signatures.map(functions).join("\n")}\n`,
    "table.c": `${header}${all.map(describe).join("\n")}
      ${signatures.map((_, n) => `void ours_call${n}(void), gcc_call${n}(void);`).join("\n")}
      const struct signature signatures[] = {${signatures.map(row).join("\n")}};
      const int signature_count = ${count};\n`,
  };
}
