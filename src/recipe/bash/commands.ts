import { Cursor } from "./cursor.js";
import { HereDocument } from "./here-document.js";
import { hasMark, Misplaced, settle } from "./marks.js";
import { readArithmetic, readSubscript, readWord } from "./words.js";

const BLANKS = /([ \t]|\\\n)+/y;
const COMMENT = /#[^\n]*/y;
const ASSIGNMENT = /^[A-Za-z_]\w*(\[.*\])?\+?=/s;
/** After these, a command starts. */
const KEYWORD = /^(if|then|elif|else|fi|while|until|do|done|time|coproc|[!{}])$/;
const SHELL = /(^|\/)(ba|da)?sh$/;
const COMPARISON = /^-(eq|ne|lt|le|gt|ge)$/;

/** Quotes each mark of a whole script, so that an expansion in its place is exactly a value. */
export function rewrite(script: string): string {
  const cursor = new Cursor(script);
  const commands = readCommands(cursor);
  return cursor.isDone ? commands : cursor.lost("a ) that closes nothing");
}

/** Reads up to the end, or to the `)` of the substitution that the commands are in. */
export function readCommands(cursor: Cursor): string {
  return settle(new CommandReader(cursor).read(), "text");
}

/** Follows as much of bash's grammar as decides where quotes, comments and documents are. */
class CommandReader {
  private readonly parts: (string | HereDocument)[] = [];
  /** The subshells and `case` statements that are open, each by the part that is being read. */
  private readonly open: ("subshell" | "subject" | "in" | "patterns" | "arm")[] = [];
  private readonly documents: { document: HereDocument; command: string[] }[] = [];
  /** The words so far of the command that is being read. */
  private words: string[] = [];

  constructor(private readonly cursor: Cursor) {}

  read(): string {
    const { cursor } = this;
    while (!cursor.isDone && !(this.open.length === 0 && cursor.sees(/\)/y))) {
      if (cursor.sees(/\n/y)) this.words = [];
      if (!this.readSpace() && !this.readRedirection() && !this.readOperator()) this.readWord();
    }
    if (this.documents.length > 0) cursor.lost("a here-document that has no body");
    return this.parts.join("");
  }

  private keep(text: string | undefined): boolean {
    if (text !== undefined) this.parts.push(text);
    return text !== undefined;
  }

  private readSpace(): boolean {
    const { cursor } = this;
    if (!this.keep(cursor.take(/\n/y))) {
      return this.keep(cursor.take(BLANKS) ?? cursor.take(COMMENT));
    }
    for (const { document, command } of this.documents.splice(0)) {
      const [name = "", ...args] = command.filter((word) => !ASSIGNMENT.test(word));
      this.keep(document.readBody(SHELL.test(name) && args.every(isShellOption)));
    }
    return true;
  }

  private readRedirection(): boolean {
    const { cursor } = this;
    this.keep(cursor.take(/\d+(?=[<>](?!\())/y));
    if (cursor.sees(/<<(?!<)/y)) {
      const document = new HereDocument(cursor);
      this.documents.push({ document, command: this.words });
      this.parts.push(document);
      return true;
    }
    const operator = cursor.take(/(<<<|&>>?|[<>]&|>[>|]|<>|[<>](?!\())([ \t]|\\\n)*/y);
    return this.keep(operator) && this.keep(readWord(cursor));
  }

  private readOperator(): boolean {
    const { cursor, open } = this;
    const within = open.at(-1);
    if (within !== "patterns" && cursor.sees(/\(\(/y) && this.keep(readArithmetic(cursor))) {
      this.words = [];
      return true;
    }
    const operator = cursor.take(
      this.words.length > 0 ? /;;&?|;&|[;&|()]/y : /;;&?|;&|!?\(|[;&|)]/y,
    );
    if (operator === undefined) return false;
    // No keyword follows the ( or | of a pattern.
    this.words = within === "patterns" && operator !== ")" ? [operator] : [];
    if (/^;./.test(operator)) {
      if (open.pop() !== "arm") cursor.lost(`a ${operator} that ends no arm of a case`);
      open.push("patterns");
    } else if (operator === ")") {
      if (within !== "subshell" && within !== "patterns") cursor.lost("a case that is not closed");
      if (open.pop() === "patterns") open.push("arm");
    } else if (operator.endsWith("(") && (within !== "patterns" || operator === "!(")) {
      open.push("subshell");
    }
    return this.keep(operator);
  }

  private readWord(): void {
    const { cursor, open, words } = this;
    const within = open.at(-1);
    const name = words.every((each) => ASSIGNMENT.test(each)) ? /\w+(?=\[)/y : undefined;
    const text = isCode(words) ? readCode(cursor) : readElement(cursor, name);
    this.keep(text);
    const word = text.replaceAll("\\\n", "");
    if (ASSIGNMENT.test(word) && word.endsWith("=") && cursor.sees(/\(/y)) this.readArray();

    if (within === "subject") open.splice(-1, 1, "in");
    else if (within === "in") open.splice(-1, 1, "patterns");
    else if (!startsCommand(words, word)) words.push(word);
    else if (word === "esac" && (within === "patterns" || within === "arm")) open.pop();
    else if (within === "patterns") words.push(word);
    else if (word === "case") open.push("subject");
    else if (word === "[[") this.readCondition();
    else if (KEYWORD.test(word)) this.words = [];
    else words.push(word);
  }

  /** The `(...)` of an assignment. */
  private readArray(): void {
    const { cursor } = this;
    const start = cursor.at;
    this.keep(cursor.take(/\(/y));
    while (!cursor.sees(/[;&|()]|[<>](?!\()|$/y)) {
      if (!this.readSpace()) this.keep(readElement(cursor, /(?=\[)/y));
    }
    this.keep(cursor.close(/\)/y, "an array", start) + readWord(cursor));
  }

  /** What follows `[[`. The operands of -eq and its kin are arithmetic. */
  private readCondition(): void {
    const { cursor, parts } = this;
    const start = cursor.at;
    let previous = { word: "", index: 0 };
    while (previous.word !== "]]") {
      if (cursor.isDone) cursor.lost("a [[ that is not closed", start);
      if (this.readSpace()) continue;
      const word = readWord(cursor, previous.word === "=~") || (cursor.take(/[^]/y) ?? "");
      if (COMPARISON.test(word)) parts[previous.index] = settle(previous.word, "number");
      this.keep(COMPARISON.test(previous.word) ? settle(word, "number") : word);
      previous = { word, index: parts.length - 1 };
    }
  }
}

/** Whether bash would take a keyword for one after these words. */
function startsCommand(words: readonly string[], word: string): boolean {
  const [first, second] = words;
  if (first === undefined || (first === "-p" && second === undefined)) return true;
  return words.length === 2 && (first === "function" || (first === "for" && word === "do"));
}

/** A word that may assign to an element of an array, if `name` matches up to the subscript. */
function readElement(cursor: Cursor, name: RegExp | undefined): string {
  const start = cursor.at;
  const array = name && cursor.take(name);
  if (array !== undefined && cursor.sees(/[^\n]*?\]\+?=/y)) {
    const element = array + readSubscript(cursor);
    if (cursor.sees(/\+?=/y)) return element + readWord(cursor);
  }
  cursor.at = start;
  return readWord(cursor);
}

/** Whether the word after these is a script for `trap`, `eval` or `sh -c`. */
function isCode(words: readonly string[]): boolean {
  const [name, ...args] = words.filter((word) => !ASSIGNMENT.test(word) && word !== "--");
  if (name === "eval" || (name === "trap" && args.length === 0)) return true;
  const shell = words.findLastIndex((word) => SHELL.test(word));
  const options = words.slice(shell + 1);
  return (
    shell >= 0 && options.every(isShellOption) && options.some((each) => /^-[a-z]*c/.test(each))
  );
}

function isShellOption(word: string): boolean {
  return /^([-+]|pipefail$)/.test(word);
}

/** A script in single quotes keeps its references for the shell that runs it to expand. */
function readCode(cursor: Cursor): string {
  const whole = cursor.take(/'[^']*'(?=[\s;&|()<>]|$)/y);
  if (whole !== undefined) {
    return hasMark(whole) ? `'${rewrite(whole.slice(1, -1)).replaceAll("'", `'\\''`)}'` : whole;
  }
  const word = readWord(cursor);
  const spliced = /'"\0o\d+_"\$?'/.exec(word)?.[0];
  if (spliced === undefined) return word;
  const hint = "Put all of that script in one pair of single quotes, or in a function.";
  throw new Misplaced(spliced, "is in a script that is joined from quoted pieces", hint);
}
