// docs/rules.md, from the data that `xtc check` and `xtc explain` use.
import { rules } from "../dist/irix/rules/index.js";
import { evidenceLevels } from "../dist/irix/rules/rule.js";

const introduction = `# The rules of \`xtc check\`

\`npm run generate\` writes this page from \`src/irix/rules\`. \`xtc explain RULE\` prints the same text.

RLD rules are what IRIX's loader and kernel demand of one file. LIB rules concern the libraries that
load with it, CPU-01 the processor, and ELF-01 the file's own consistency. An error gives exit status 1;
a warning does not. [agreement.md](agreement.md) shows what SGI's rld does when each rule is broken.

| Evidence | Meaning |
|---|---|
${Object.entries(evidenceLevels)
  .map(([level, meaning]) => `| ${level} | ${meaning} |`)
  .join("\n")}

The ports that the evidence names are [atom](https://github.com/atomchild411/llvm-project) (IRIX 6.5.7
and 6.5.22), [mogrix](https://github.com/unxmaal/mogrix) (6.5.30 on an Octane) and
[irix-actions-runner](https://github.com/sgidevnet/irix-actions-runner).`;

const text = (words) => words.replace(/[\\*_<$]/g, "\\$&");

function section({ id, title, faults }) {
  const paragraphs = faults.map(
    ({ severity, when, effect, fix, evidence }) => `**${severity}:** ${text(when)}

- Effect: ${text(effect)}
- Fix: ${text(fix)}
- Evidence: ${evidence.level}. ${text(evidence.note)}`,
  );
  return [`## ${id}`, `${text(title)}.`, ...paragraphs].join("\n\n");
}

export const ruleReference = `${[introduction, ...rules.map(section)].join("\n\n")}\n`;
