// The table of docs/agreement.md is the record of what SGI's rld did.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { repository } from "../../support/xtc.js";

const page = path.join(repository, "docs/agreement.md");
const HEADING = `| Rule | Change | rld 7.1 | rld 5.3 | sim | check |\n|---|---|---|---|---|---|\n`;

export function readRecord() {
  return readFileSync(page, "utf8")
    .split(HEADING)[1]
    .trimEnd()
    .split("\n")
    .map((line) => {
      const [rule, change, newer, older, sim, check] = line.slice(2, -2).split(" | ");
      return { rule, change, rld: [newer, older], sim, check };
    });
}

export function formatRecord(rows) {
  const line = ({ rule, change, rld, sim, check }) =>
    `| ${[rule, change, ...rld, sim, check].join(" | ")} |\n`;
  return HEADING + rows.map(line).join("");
}

export function writeRecord(rows) {
  const [introduction] = readFileSync(page, "utf8").split(HEADING);
  writeFileSync(page, introduction + formatRecord(rows));
}
