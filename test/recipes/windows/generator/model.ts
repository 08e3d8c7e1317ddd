// What a program must print, by the rules of SEH. It knows nothing of how they are compiled.
import { CODES, TRANSLATED, VARIABLES } from "./program.js";

const hex = (code) => code.toString(16);

export function expectedOutput({ functions, async, translates }) {
  const lines = [];
  /** The filters of the open blocks, outermost first. */
  const filters = [];
  let global = 0;

  /**
   * First every filter is asked, and only then is anything unwound. A filter sees the `code`, and a
   * catch the `object`, if there is one.
   */
  function raise(code, object = objectFor(code)) {
    for (const entry of filters.toReversed()) {
      const answer = entry.filter(code, object);
      if (answer > 0) throw { target: entry, code, object };
      if (answer < 0) return;
    }
  }

  function objectFor(code) {
    if (code === CODES.thrown) return { type: "int" };
    if (translates && TRANSLATED.includes(code)) return { type: "Fault", code };
  }

  function tryCatch({ id, body, handlers }, values) {
    const match = (object) => handlers.find(({ type }) => type === "..." || type === object?.type);
    return tryExcept(
      (_, object) => Number(match(object) !== undefined),
      () => block(body, values),
      (code, object) => {
        const { type, body, rethrows } = match(object);
        lines.push(
          `caught ${id} ${type} ${type === "Fault" ? hex(object.code) : 0} ${allOf(values)}`,
        );
        const jump = block(body, values);
        return jump || !rethrows ? jump : raise(object ? CODES.thrown : code, object);
      },
    );
  }

  /** Runs `body` under a filter, and then `handler` if that filter accepted an exception. */
  function tryExcept(filter, body, handler) {
    const entry = { filter };
    let caught;
    filters.push(entry);
    try {
      return body();
    } catch (exception) {
      if (exception.target !== entry) throw exception;
      caught = exception;
    } finally {
      filters.pop();
    }
    return handler(caught.code, caught.object);
  }

  function filterOf({ id, filter }, values) {
    return (code) => {
      if (filter.accepts === "all") return 1;
      const value = (values[filter.changes] = (values[filter.changes] + 1) % 100);
      lines.push(`filter ${id} ${hex(code)} ${value}`);
      if (filter.accepts === "none") return code === CODES.continuable ? -1 : 0;
      return filter.accepts === "code" ? Number(code === filter.code) : value % 2;
    };
  }

  /** Each of these returns the jump that is under way, if there is one. */
  function block({ label, statements }, values) {
    for (const each of statements) {
      const jump = statement(each, values);
      if (jump) return jump.is === "goto" && jump.label === label ? undefined : jump;
    }
  }

  function guarded(body, values) {
    const jump = block(body, values);
    return jump?.is === "leave" ? undefined : jump;
  }

  function statement(node, values) {
    switch (node.is) {
      case "assign": {
        const value = (values[node.from] + node.add) % 100;
        if (node.to === "global") global = value;
        else values[node.to] = value;
        return;
      }
      case "print":
        return void lines.push(`${node.variable} ${values[node.variable]} ${global}`);
      case "if":
        return values[node.odd] % 2 ? statement(node.then, values) : undefined;
      case "fault":
        return raise(node.code);
      case "call":
        values[node.to] = call(node.callee, ...node.with.map((name) => values[name]));
        return;
      case "return":
        return { is: "return", value: values[node.value] };
      case "loop":
        for (let turn = 0; turn < node.times; turn++) {
          lines.push(`turn ${node.id} ${turn}`);
          const jump = block(node.body, values);
          if (jump?.is === "break") break;
          if (jump && jump.is !== "continue") return jump;
        }
        return;
      case "except":
        return tryExcept(
          filterOf(node, values),
          () => guarded(node.body, values),
          (code) => {
            lines.push(`handler ${node.id} ${hex(code)} ${allOf(values)}`);
            return block(node.handler, values);
          },
        );
      case "finally": {
        let abnormal = true;
        try {
          const jump = guarded(node.body, values);
          abnormal = jump !== undefined;
          return jump;
        } finally {
          lines.push(`finally ${node.id} ${Number(abnormal)}`);
          block(node.handler, values);
        }
      }
      case "scope":
        try {
          return block(node.body, values);
        } finally {
          lines.push(`destroyed ${-node.id}`);
        }
      case "try":
        return tryCatch(node, values);
      default:
        return node;
    }
  }

  function call(index, a, b) {
    const { body, hasObject } = functions[index];
    const values = Object.fromEntries(
      VARIABLES.map(({ name }, place) => [name, (a + place) % 100]),
    );
    Object.assign(values, { a, b });
    const destroy = () => hasObject && lines.push(`destroyed ${index}`);
    let result;
    try {
      result = block(body, values)?.value;
    } catch (exception) {
      // As with MSVC's /EHsc, only a C++ exception runs destructors. With /EHa, all do.
      if (async || exception.code === CODES.thrown) destroy();
      throw exception;
    }
    if (result === undefined) lines.push(`end ${allOf(values)}`);
    destroy();
    return result ?? values.a;
  }

  tryExcept(
    () => 1,
    () => lines.push(`result ${call(0, 3, 4)}`),
    (code) => lines.push(`escaped ${hex(code)}`),
  );
  return lines;
}

function allOf(values) {
  return VARIABLES.map(({ name }) => values[name]).join(" ");
}
