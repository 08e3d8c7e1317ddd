/** A text cut at its `${name}` references. There is one more literal than there are names. */
export interface Template {
  literals: string[];
  names: string[];
}

/** `$${` stands for a literal `${`. */
export function parseTemplate(text: string): Template {
  const literals: string[] = [];
  const names: string[] = [];
  let literal = "";
  for (const [index, piece] of text.split(/(\$\$\{|\$\{[^}]*\})/).entries()) {
    if (index % 2 === 0) literal += piece;
    else if (piece === "$${") literal += "${";
    else {
      literals.push(literal);
      names.push(piece.slice(2, -1));
      literal = "";
    }
  }
  return { literals: [...literals, literal], names };
}

/** Replaces each `${name}`. What `valueOf` returns is text, and is not expanded again. */
export function expand(text: string, valueOf: (name: string) => string): string {
  const { literals, names } = parseTemplate(text);
  const values = names.map((name) => valueOf(name));
  return literals.map((literal, index) => literal + (values[index] ?? "")).join("");
}
