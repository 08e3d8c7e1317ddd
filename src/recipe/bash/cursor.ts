import { hasMark, Misplaced } from "./marks.js";

/** A place in a piece of bash that has at least one mark. All patterns given to it are sticky. */
export class Cursor {
  at = 0;

  constructor(readonly text: string) {}

  get isDone(): boolean {
    return this.at >= this.text.length;
  }

  get rest(): string {
    return this.text.slice(this.at);
  }

  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.text);
  }

  /** Moves past what the pattern matches here, and returns it. */
  take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text)?.[0];
    this.at += found?.length ?? 0;
    return found;
  }

  /** Takes the end of `what`, which was opened at `start`. */
  close(pattern: RegExp, what: string, start: number): string {
    return this.take(pattern) ?? this.lost(`${what} that is not closed`, start);
  }

  /** Once the syntax cannot be followed, the quoting of no reference is certain. */
  lost(what: string, start = this.at): never {
    const after = this.text.slice(start);
    const nearest = hasMark(after) ? after : this.text.slice(this.text.lastIndexOf("\0"));
    throw new Misplaced(nearest, `is near ${what}`, "Correct the script's syntax.");
  }
}
