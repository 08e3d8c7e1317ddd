import { rewrite } from "./commands.js";
import { Cursor } from "./cursor.js";
import { hasMark, Misplaced } from "./marks.js";
import { readDocument, readWord } from "./words.js";

/** A `<<` and its delimiter. The body comes after the end of the line. */
export class HereDocument {
  private readonly operator: string;
  private readonly start: number;
  private word: string;

  constructor(private readonly cursor: Cursor) {
    this.start = cursor.at;
    this.operator = cursor.take(/<<-?([ \t]|\\\n)*/y) ?? "";
    this.word = readWord(cursor).replaceAll("\\\n", "");
    if (hasMark(this.word)) {
      throw new Misplaced(this.word, "is in a here-document's delimiter", "Use a fixed word.");
    }
  }

  /** What opens it, which is known only once the body has been read. */
  toString(): string {
    return this.operator + this.word;
  }

  /** Reads the body and the line that ends it. `isCode` says that a shell is to run the body. */
  readBody(isCode: boolean): string {
    const isQuoted = /["'\\]/.test(this.word);
    const [body, end] = this.takeLines(isQuoted);
    if (!hasMark(body)) return body + end;
    if (!isQuoted) return readDocument(new Cursor(this.asRead(body, isQuoted))) + end;
    if (isCode) return rewrite(this.asRead(body, isQuoted)) + end;

    // Nothing is expanded in a quoted one, so it becomes an unquoted one with all else escaped.
    this.word = "XTC_END";
    while (this.cursor.text.includes(this.word)) this.word += "_";
    this.word += this.start;
    return `${body.replace(/[\\$`]/g, "\\$&")}${this.word}\n`;
  }

  private takeLines(isQuoted: boolean): [body: string, end: string] {
    const { cursor } = this;
    const delimiter = unquote(this.word);
    let body = "";
    while (!cursor.isDone) {
      const line = cursor.take(isQuoted ? /[^\n]*\n?/y : /(?:[^\\\n]|\\[^]?)*\n?/y) ?? "";
      const text = this.asRead(line, isQuoted).replace(/\n$/, "");
      if (text === delimiter) return [body, line];
      // Within $(...), some versions of bash end the body at such a line too.
      if (text.startsWith(delimiter) && /^\s*\)/.test(text.slice(delimiter.length))) break;
      body += line;
    }
    return cursor.lost(`a here-document that no line of just ${delimiter} ends`, this.start);
  }

  /** Lines as bash has them before it expands anything: joined, and for `<<-`, not indented. */
  private asRead(lines: string, isQuoted: boolean): string {
    const joined = isQuoted
      ? lines
      : lines.replace(/\\[^]/g, (pair) => (pair === "\\\n" ? "" : pair));
    return this.operator.startsWith("<<-") ? joined.replace(/(?<=^|\n)\t+/g, "") : joined;
  }
}

function unquote(word: string): string {
  return word.replace(
    /\\([^])|\$?'([^']*)'|\$?"((?:[^\\"]|\\[^])*)"/g,
    (_, escaped?: string, single?: string, double?: string) =>
      escaped ?? single ?? double?.replace(/\\([$`"\\])/g, "$1") ?? "",
  );
}
