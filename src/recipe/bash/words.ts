// Each function reads one construct, and returns it with its marks quoted as that place requires.
import { readCommands, rewrite } from "./commands.js";
import type { Cursor } from "./cursor.js";
import { hasMark, MARK, Misplaced, replaceMarks, settle } from "./marks.js";

/** What surrounds an expansion. Arithmetic is like a here-document: a quote does not end it. */
type Quoting = "none" | "double" | "document";

const WORD_END = /[ \t\n;&|()]|[<>](?!\()|$/y;
const SEQUENCE = /\{(?=[^\s{},]*\0)[-\w\0]+\.\.[-\w\0.]+\}/y;
const VIA_VARIABLE = "Assign it to a variable of the shell, and use that.";

/** A word, up to a blank or an operator. In a regular expression, `(` and `|` are neither. */
export function readWord(cursor: Cursor, isRegex = false): string {
  let word = "";
  for (;;) {
    if (cursor.sees(isRegex ? /\(/y : /[?*+@!]\(/y)) word += readGroup(cursor);
    else if (cursor.sees(/[<>]\(/y)) word += readSubstitution(cursor);
    else if (cursor.sees(SEQUENCE)) {
      throw new Misplaced(cursor.rest, "is in a {..} sequence, which takes no value", "Use seq.");
    } else if (cursor.sees(WORD_END) && !(isRegex && cursor.sees(/\|/y))) return word;
    else word += readUnquoted(cursor);
  }
}

/** The body of a here-document whose delimiter has no quotes. */
export function readDocument(cursor: Cursor): string {
  let body = "";
  while (!cursor.isDone) body += readPiece(cursor, "document");
  return body;
}

/** `((...))` or `$((...))`, unless it proves to be a subshell that starts with another. */
export function readArithmetic(cursor: Cursor): string | undefined {
  const start = cursor.at;
  const opening = cursor.take(/\$?\(\(/y);
  if (opening === undefined) return undefined;
  const expression = readExpression(cursor, /\)/y);
  if (cursor.take(/\)\)/y)) return `${opening}${expression}))`;
  cursor.at = start;
  return undefined;
}

/** `[...]`, after an array's name or a `$`. */
export function readSubscript(cursor: Cursor): string {
  const start = cursor.at++;
  return `[${readExpression(cursor, /\]/y)}${cursor.close(/\]/y, "a [", start)}`;
}

function readExpression(cursor: Cursor, end: RegExp): string {
  let text = "";
  while (!cursor.isDone && !cursor.sees(end)) {
    if (cursor.take(/\(/y)) text += `(${readExpression(cursor, /\)/y)}${cursor.take(/\)/y) ?? ""}`;
    else if (cursor.sees(/\[/y)) text += readSubscript(cursor);
    else if (cursor.sees(/["']/y)) text += readUnquoted(cursor);
    else text += readPiece(cursor, "document");
  }
  return settle(text, "number");
}

/** The parentheses of a pattern or a regular expression. */
function readGroup(cursor: Cursor): string {
  const start = cursor.at;
  let text = cursor.take(/.??\(/y) ?? "";
  while (!cursor.sees(/\)|$/y)) {
    text += cursor.sees(/\(/y) ? readGroup(cursor) : readUnquoted(cursor);
  }
  return text + cursor.close(/\)/y, "a (", start);
}

function readUnquoted(cursor: Cursor): string {
  if (cursor.sees(/\$?"/y)) return readDoubleQuotes(cursor);
  if (!cursor.sees(/\$?'/y)) return readPiece(cursor, "none");
  const opening = cursor.sees(/\$/y) ? "$'" : "'";
  return replaceMarks(takeSingleQuotes(cursor), (mark) => `'"${mark}"${opening}`);
}

function takeSingleQuotes(cursor: Cursor): string {
  if (cursor.sees(/\$'(?:[^\\']|\\[^])*?\\c?\0/y)) {
    cursor.take(/\$'(?:[^\\']|\\[^])*?(?=\\c?\0)/y);
    throw afterBackslash(cursor);
  }
  return cursor.close(/'[^']*'|\$'(?:[^\\']|\\[^])*'/y, "a '", cursor.at);
}

function readDoubleQuotes(cursor: Cursor): string {
  const start = cursor.at;
  let text = cursor.take(/\$?"/y) ?? "";
  while (!cursor.sees(/"|$/y)) text += readPiece(cursor, "double");
  return text + cursor.close(/"/y, 'a "', start);
}

/** A mark, an escape, an expansion, or else one character. */
function readPiece(cursor: Cursor, quoting: Quoting): string {
  const mark = cursor.take(MARK);
  if (mark !== undefined) return quoting === "none" ? `"${mark}"` : mark;
  if (cursor.sees(/\\\0/y)) throw afterBackslash(cursor);
  if (cursor.sees(/\$(\\\n)+[\0({['"]/y)) cursor.lost("an expansion that is split after its $");
  if (cursor.sees(/`/y)) return readBackquotes(cursor, quoting);
  if (cursor.sees(/\$\(/y)) return readArithmetic(cursor) ?? readSubstitution(cursor);
  if (cursor.sees(/\$\{/y)) return readParameter(cursor, quoting);
  if (cursor.take(/\$(?=\[)/y)) return `$${readSubscript(cursor)}`;
  return cursor.take(/\\[^]|\$\$|[^]/y) ?? "";
}

/** `$(...)`, `<(...)` or `>(...)`. */
function readSubstitution(cursor: Cursor): string {
  const start = cursor.at;
  const opening = cursor.take(/.\(/y) ?? "";
  return opening + readCommands(cursor) + cursor.close(/\)/y, `a ${opening}`, start);
}

/** bash finds the end, takes one level of backslashes away, and only then reads the commands. */
function readBackquotes(cursor: Cursor, quoting: Quoting): string {
  const whole = cursor.close(/`(?:[^\\`]|\\[^])*`/y, "a `", cursor.at);
  if (!hasMark(whole)) return whole;
  const special = quoting === "double" ? /[$`\\"]/g : /[$`\\]/g;
  const commands = whole.slice(1, -1).replace(/\\([^])/g, (pair, character: string) => {
    if (character === "\n") return "";
    return character.match(special) ? character : pair;
  });
  return `\`${rewrite(commands).replace(special, "\\$&")}\``;
}

/** One of bash's own `${...}`. */
function readParameter(cursor: Cursor, quoting: Quoting): string {
  const start = cursor.at;
  let text = cursor.take(/\$\{[#!]?(\w+|[-@*#?$!])?/y) ?? "";
  if (cursor.sees(/\[/y)) text += readSubscript(cursor);
  if (cursor.sees(/@?\0/y)) {
    const hint = "Assign the name to a variable of the shell, and use $${!variable}.";
    throw new Misplaced(cursor.rest, "is part of the name of a variable of the shell", hint);
  }
  if (cursor.sees(/:[^-=?+]/y)) text += readExpression(cursor, /\}/y);
  while (!cursor.sees(/\}|$/y)) {
    if (quoting === "none" || !cursor.sees(/\$?'/y)) {
      text += cursor.sees(/`/y) ? readBackquotes(cursor, "none") : readUnquoted(cursor);
      continue;
    }
    // Whether these quotes are quotes or text depends on the operator, and on bash's version.
    const quoted = takeSingleQuotes(cursor);
    if (hasMark(quoted)) {
      throw new Misplaced(quoted, "is in single quotes within a quoted $${...}", VIA_VARIABLE);
    }
    text += quoted;
  }
  return text + cursor.close(/\}/y, "a $${", start);
}

function afterBackslash(cursor: Cursor): Misplaced {
  const hint = "Write \\\\ for a backslash before the value, or $${ for a literal ${.";
  return new Misplaced(cursor.rest, "follows a backslash", hint);
}
