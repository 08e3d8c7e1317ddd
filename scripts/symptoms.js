// Makes docs/symptoms.md from the table of error codes.
import { ERROR_CODES } from "../dist/base/codes.js";

const introduction = `# Symptoms and their cures

Every error ends with a line such as \`Code: not-built\`. Messages may be reworded in a later release, but
a code keeps its meaning. \`npm run generate\` writes this page from \`src/base/codes.ts\`.

Under \`--json\`, a command that fails before it has printed its report prints this on stdout instead:

\`\`\`json
{
  "version": 1,
  "error": {
    "code": "not-built",
    "message": "irix-mips is not built",
    "hint": "Run: xtc build irix-mips",
    "cause": null
  }
}
\`\`\`

A \`cause\` has the same four fields, and describes the error behind this one.

## Trouble with no error code

| Symptom | Cure |
|---|---|
| On IRIX, a program exits with status 1 and prints nothing | rld has refused it, and has told only the system's log. Run [\`xtc check\`](check.md) on it, or start it with \`xtc run --host\`, which shows rld's message |
| rld cannot map \`libc++.so.1\` | Copy the program with [\`xtc deploy\`](hosts.md#deploy), which brings its libraries, or link it with \`-static-libstdc++\` |
| Starting a thread throws an exception | Link with \`-pthread\` |
| A header such as \`<X11/Xlib.h>\` is missing | Build with [a sysroot from your machine](own-sysroot.md) |
| A program stops with SIGILL | It has an instruction that the processor lacks. \`xtc check\` names it as [CPU-02](rules.md#cpu-02) |`;

function section([title, codes]) {
  const rows = Object.entries(codes).map(
    ([code, { meaning, cure }]) => `| \`${code}\` | ${meaning} | ${cure} |`,
  );
  return [`## ${title}\n`, "| Code | What has happened | Cure |", "|---|---|---|", ...rows].join(
    "\n",
  );
}

export const symptoms = `${[introduction, ...Object.entries(ERROR_CODES).map(section)].join("\n\n")}\n`;
