import { readFileSync, statSync } from "node:fs";
import {
  boolCoreTag,
  constructFromEvents,
  defineScalarTag,
  FAILSAFE_SCHEMA,
  NOT_RESOLVED,
  nullCoreTag,
  parseEvents,
  YAMLException,
} from "js-yaml";
import type { z } from "zod";
import { UsageError } from "../../base/errors.js";
import { explainIssues } from "./issues.js";
import { lineFinder, type KeyPath } from "./lines.js";

const MEBIBYTE = 1024 * 1024;
const MAX_ALIASES = 16;

/** A checked YAML file that can still say where each value came from. */
export interface YamlFile<T> {
  file: string;
  value: T;
  /** A usage error that starts with the file and the line of the value at `path`. */
  errorAt(path: KeyPath, message: string, hint?: string): UsageError;
}

// 0x400000, 0644 and 6.50 must reach a compiler as written, so only plain integers are numbers.
const plainInteger = defineScalarTag<number>("tag:yaml.org,2002:int", {
  implicit: true,
  resolve: (source) => (/^(0|-?[1-9]\d{0,14})$/.test(source) ? Number(source) : NOT_RESOLVED),
  identify: Number.isInteger,
});
const yamlSchema = FAILSAFE_SCHEMA.withTags(nullCoreTag, boolCoreTag, plainInteger);

/** Reads a YAML file and checks it against a schema. An empty file is an empty mapping. */
export function readYaml<T>(file: string, schema: z.ZodType<T>, mebibytes = 1): YamlFile<T> {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile())
    throw new UsageError("no-such-file", `${file}: ${stats ? "not a file" : "no such file"}`);
  if (stats.size > mebibytes * MEBIBYTE) {
    throw new UsageError(
      "too-large",
      `${file}: larger than the limit of ${mebibytes} MiB for such a file`,
    );
  }
  return parseYaml(file, new TextDecoder().decode(readFileSync(file)), schema);
}

export function parseYaml<T>(file: string, text: string, schema: z.ZodType<T>): YamlFile<T> {
  const { data, lineOf } = parseDocument(file, text);
  const errorAt = (path: KeyPath, message: string, hint?: string): UsageError =>
    new UsageError("bad-setting", `${file}:${lineOf(path)}: ${message}`, { hint });
  // Compiling a schema takes longer than the few checks that one run makes with it.
  const result = schema.safeParse(data, { reportInput: true, jitless: true });
  if (result.success) return { file, value: result.data, errorAt };
  const { path, message, hint } = explainIssues(schema, result.error.issues);
  throw errorAt(path, message, hint);
}

function parseDocument(
  file: string,
  text: string,
): { data: unknown; lineOf: (path: KeyPath) => number } {
  if (/[\0\ufffd]/.test(text)) {
    throw new UsageError("not-utf8", `${file}: not UTF-8 text`, {
      hint: "Save it with the UTF-8 encoding.",
    });
  }
  try {
    const events = parseEvents(text, {});
    const options = { source: text, schema: yamlSchema, maxAliases: MAX_ALIASES };
    const documents = constructFromEvents(events, options).filter((each) => each !== null);
    if (documents.length > 1) {
      throw new UsageError("bad-yaml", `${file}: holds ${documents.length} YAML documents`, {
        hint: "Remove the `---` lines between them.",
      });
    }
    return { data: documents[0] ?? {}, lineOf: (path) => lineFinder(text, events)(path) };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    throw (
      pastingMistake(file, text) ??
      new UsageError("bad-yaml", `${file}:${(error.mark?.line ?? 0) + 1}: ${error.reason}`, {
        hint: error.mark?.snippet ?? undefined,
        cause: error,
      })
    );
  }
}

/** What copying from a web page leaves behind. The parser's own message points elsewhere. */
function pastingMistake(file: string, text: string): UsageError | undefined {
  const found = /\u00a0|^```/m.exec(text);
  if (!found) return undefined;
  const line = text.slice(0, found.index).split("\n").length;
  const [what, hint] =
    found[0] === "```"
      ? ["a Markdown code fence", "Remove the ``` lines."]
      : ["a no-break space (U+00A0)", "Replace it with an ordinary space."];
  return new UsageError("bad-yaml", `${file}:${line}: this line has ${what}`, { hint });
}
