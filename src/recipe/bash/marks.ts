/**
 * While a script is read, a mark stands for each `${name}`: a NUL, which no script has, a letter
 * for its role, and its position among the script's references.
 */
const ROLES = {
  /** Text, unless the word that it is in turns out to be arithmetic. */
  open: "o",
  text: "t",
  number: "n",
} as const;

export const MARK = /\0[otn]\d+_/y;

export function markFor(position: number): string {
  return `\0${ROLES.open}${position}_`;
}

export function hasMark(text: string): boolean {
  return text.includes("\0");
}

/** Gives a role to the marks that have none yet. */
export function settle(text: string, role: "text" | "number"): string {
  return text.replaceAll(`\0${ROLES.open}`, `\0${ROLES[role]}`);
}

export function replaceMarks(
  text: string,
  replace: (mark: string, position: number, isNumber: boolean) => string,
): string {
  return text.replace(/\0([otn])(\d+)_/g, (mark, role, position) =>
    replace(mark, Number(position), role === ROLES.number),
  );
}

/** A reference that cannot be given its value where it stands. */
export class Misplaced extends Error {
  readonly position: number;

  /**
   * It is the first one in `text`. `reason` continues a sentence that starts with the reference.
   */
  constructor(
    text: string,
    reason: string,
    readonly hint: string,
  ) {
    super(reason);
    this.position = Number(/\0.(\d+)/.exec(text)?.[1]);
  }
}
