import { existsSync } from "node:fs";
import { UsageError } from "../../base/errors.js";
import type { SelectingOptions } from "../../recipe/selection.js";
import { analyse, binaryBehind } from "./analyse.js";
import type { Answer } from "./answer.js";
import type { WholeProgram } from "./doubts.js";
import { graphOf, type RawGraph } from "./graph.js";
import { warnOfGaps } from "./inventory.js";
import { librariesOf } from "./libraries.js";
import { callees, callers, everything, functions, indirect, reach, reaching } from "./questions.js";

export interface QueryOptions extends SelectingOptions {
  target?: string;

  dot?: boolean;
}

const OPERANDS = new Map([
  ["callers", ["F"]],
  ["callees", ["F"]],
  ["reach", ["FROM", "TO"]],
  ["reaching", ["F"]],
  ["functions", []],
  ["indirect", []],
  ["missing", []],
]);

interface Query {
  files: string[];
  question: string | undefined;
  operands: string[];
}

export async function query(
  words: readonly string[],
  options: QueryOptions,
  signal: AbortSignal,
): Promise<Answer> {
  const parsed = parseQuery(words, options);
  return answerTo(parsed, programIn(parsed.files, signal), options);
}

/** The files may stand before the question or after it. */
function parseQuery(words: readonly string[], { dot }: QueryOptions): Query {
  const at = words.findIndex((word) => OPERANDS.has(word));
  const question = words[at];
  if (question === undefined) {
    if (dot && words.every((word) => existsSync(word)))
      return { files: [...words], question, operands: [] };
    const forms = [...OPERANDS].map((form) => form.flat().join(" "));
    throw new UsageError("bad-usage", "there is no question", {
      hint: `Ask one of: ${forms.join(", ")}.`,
    });
  }
  const wanted = OPERANDS.get(question) ?? [];
  const operands = words.slice(at + 1, at + 1 + wanted.length);
  const files = words.toSpliced(at, 1 + wanted.length);
  if (operands.length === wanted.length && files.length > 0) return { files, question, operands };
  throw new UsageError(
    "bad-usage",
    `"${question}" lacks ${files.length > 0 ? "a function" : "a file"}`,
    {
      hint: `Write: xtc bitcode query FILE ${[question, ...wanted].join(" ")}`,
    },
  );
}

async function programIn(files: readonly string[], signal: AbortSignal): Promise<WholeProgram> {
  const { linked, found, absent } = await librariesOf(files.map(binaryBehind));
  const { inventory: all, rest } = await analyse(["graph"], [...files, ...found], signal);
  const plain = found.filter((file) => !all.modules.some((module) => module.file === file));
  const inventory = {
    ...all,
    uncaptured: all.uncaptured.filter(({ file }) => !plain.includes(file)),
    stripped: all.stripped.filter((file) => !plain.includes(file)),
  };
  warnOfGaps(inventory);
  return { inventory, linked, plain, absent, graph: graphOf(JSON.parse(rest) as RawGraph) };
}

async function answerTo(
  { question, operands: [first = "", second = ""] }: Query,
  reading: Promise<WholeProgram>,
  options: QueryOptions,
): Promise<Answer> {
  if (question === "missing") return missingIn(reading, options);
  const program = await reading;
  if (question === "callers") return callers(program, first);
  if (question === "callees") return callees(program, first);
  if (question === "reach") return reach(program, first, second);
  if (question === "reaching") return reaching(program, first);
  if (question === "functions") return functions(program);
  return question === "indirect" ? indirect(program) : everything(program);
}

/** The target's libraries are read while the program is. */
async function missingIn(reading: Promise<WholeProgram>, options: QueryOptions): Promise<Answer> {
  const offering = import("./offer.js").then(({ offerOf }) => offerOf(options));
  const [program, offer] = await Promise.all([reading, offering]);
  return (await import("./missing.js")).missing(program, offer);
}
