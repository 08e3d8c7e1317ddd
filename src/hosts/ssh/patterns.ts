/** Whether one of OpenSSH's patterns matches: `*` is any text, and `?` is exactly one character. */
export function matchesPattern(pattern: string, text: string): boolean {
  const source = pattern
    .replace(/[\\^$.|+()[\]{}]/g, "\\$&")
    .replaceAll("?", ".")
    .replace(/\*+/g, ".*");
  return new RegExp(`^${source}$`, "s").test(text);
}

/** Whether a pattern of the list matches, and none of those that begin with `!` does. */
export function matchesList(patterns: readonly string[], text: string): boolean {
  const matching = patterns.filter((each) => matchesPattern(each.replace(/^!/, ""), text));
  return matching.length > 0 && !matching.some((each) => each.startsWith("!"));
}
