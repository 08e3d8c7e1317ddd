import { rewrite } from "./bash/commands.js";
import { hasMark, markFor, Misplaced, replaceMarks } from "./bash/marks.js";
import { expand, parseTemplate } from "./template.js";

const INTEGER = /^-?(\d+|0x[\da-f]+)$/i;

type Fail = (message: string, hint: string) => Error;

/** A script for bash, and the variables in which it finds the values of its references. */
export interface Translation {
  text: string;
  environment: Record<string, string>;
}

/** Turns each `${name}` into an expansion that gives exactly its value, however it is quoted. */
export function translateScript(
  script: string,
  valueOf: (name: string) => string,
  fail: Fail,
): Translation {
  if (hasMark(script)) throw fail("this script has a NUL character", "Remove it.");
  const { literals, names } = parseTemplate(script);
  let count = 0;
  const marked = expand(script, () => markFor(count++));
  const environment: Record<string, string> = {};
  const expansion = (mark: string, position: number, isNumber: boolean): string => {
    const name = names[position] ?? "";
    const value = valueOf(name);
    if (hasMark(value)) throw new Misplaced(mark, "has a NUL character", "bash cannot hold one.");
    // bash would evaluate any other text there, and run the commands in it.
    if (isNumber && !INTEGER.test(value)) {
      const hint =
        "For the key of an associative array, assign it to a variable of the shell first.";
      throw new Misplaced(mark, "is in arithmetic or a subscript, but is no integer", hint);
    }
    const variable = `XTC_VALUE_${names.indexOf(name)}`;
    environment[variable] = value;
    return `\${${variable}?}`;
  };
  try {
    return { text: count > 0 ? replaceMarks(rewrite(marked), expansion) : marked, environment };
  } catch (error) {
    if (!(error instanceof Misplaced)) throw error;
    const { position, message, hint } = error;
    const before = literals.slice(0, position + 1).join("");
    const line = before.split("\n").length;
    throw fail(`in line ${line} of this script, \${${names[position]}} ${message}`, hint);
  }
}

/** Refuses now what would be refused when it runs. Of a step's own values, only one is a number. */
export function checkScript(script: string, variables: Record<string, string>, fail: Fail): void {
  translateScript(script, (name) => (name === "jobs" ? "1" : (variables[name] ?? "")), fail);
}
