import { existsSync } from "node:fs";
import { UsageError } from "../../base/errors.js";
import type { SelectingOptions } from "../../recipe/selection.js";
import { analyse } from "./analyse.js";
import type { Answer } from "./answer.js";
import { graphOf, type Graph, type RawGraph } from "./graph.js";
import { warnOfGaps, type Coverage } from "./inventory.js";
import { callees, callers, everything, indirect, reach } from "./questions.js";

export interface QueryOptions extends SelectingOptions {
  target?: string;

  dot?: boolean;
}

const OPERANDS = new Map([
  ["callers", ["F"]],
  ["callees", ["F"]],
  ["reach", ["FROM", "TO"]],
  ["indirect", []],
  ["missing", []],
]);

interface Query {
  files: string[];
  question: string | undefined;
  operands: string[];
}

interface Program {
  graph: Graph;
  inventory: Coverage;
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

async function programIn(files: readonly string[], signal: AbortSignal): Promise<Program> {
  const { inventory, rest } = await analyse(["graph"], files, signal);
  warnOfGaps(inventory);
  return { inventory, graph: graphOf(JSON.parse(rest) as RawGraph) };
}

async function answerTo(
  { question, operands: [first = "", second = ""] }: Query,
  program: Promise<Program>,
  options: QueryOptions,
): Promise<Answer> {
  if (question === "missing") return missingIn(program, options);
  const { graph } = await program;
  if (question === "callers") return callers(graph, first);
  if (question === "callees") return callees(graph, first);
  if (question === "reach") return reach(graph, first, second);
  return question === "indirect" ? indirect(graph) : everything(graph);
}

/** The target's libraries are read while the program is. */
async function missingIn(program: Promise<Program>, options: QueryOptions): Promise<Answer> {
  const module = import("./missing.js");
  const [{ graph, inventory }, target] = await Promise.all([
    program,
    module.then(({ offerOf }) => offerOf(options)),
  ]);
  const isForGlibc = inventory.modules.some(({ triple }) => triple.includes("linux-gnu"));
  return (await module).missing(graph, target, isForGlibc);
}
