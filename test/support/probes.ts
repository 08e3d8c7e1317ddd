import { scratch } from "./scratch.js";

/** A folder with mine.yaml: irix-mips64 and a group of probes, `mine`. Each is { c, expected, yaml }. */
export function withProbes(probes, files = {}) {
  const entries = Object.entries(probes).flatMap(([name, { c, expected = "", yaml = "" }]) => [
    [
      `mine/${name}/probe.yaml`,
      `description: a <test> & more\nprogram: { sources: [main.c] }\n${yaml}`,
    ],
    [`mine/${name}/main.c`, `#include <stdio.h>\n#include <unistd.h>\nint main(void) { ${c} }\n`],
    [`mine/${name}/expected.txt`, expected],
  ]);
  const recipe = "extends: irix-mips64\nprobes: [mine]\n";
  return scratch({ "mine.yaml": recipe, ...Object.fromEntries(entries), ...files });
}
