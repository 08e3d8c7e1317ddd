import { z } from "zod";
import { suggest } from "../../base/suggest.js";
import type { KeyPath } from "./lines.js";

export interface Complaint {
  path: KeyPath;
  message: string;
  hint?: string;
}

const kindNames: Record<string, string> = {
  array: "a list",
  boolean: "true or false",
  int: "a whole number",
  number: "a number",
  object: "a mapping",
  record: "a mapping",
  string: "text",
};

/** Puts the most useful of a schema's objections in a user's words. */
export function explainIssues(schema: z.ZodType, issues: readonly z.core.$ZodIssue[]): Complaint {
  // A misspelt key also shows up as a missing one, and the spelling is the cause.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  if (!issue) return { path: [], message: "the file is not valid" };
  const { path } = issue;
  const subject = path.length === 0 ? "the file" : `"${z.core.toDotPath(path)}"`;
  switch (issue.code) {
    case "unrecognized_keys": {
      const [key = ""] = issue.keys;
      const valid = keysAt(z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }), path);
      return { path: [...path, key], message: `unknown key "${key}"`, hint: suggest(key, valid) };
    }
    case "invalid_type": {
      const kind = kindNames[issue.expected] ?? issue.expected;
      if (issue.input === undefined)
        return { path, message: `${subject} is missing; give ${kind}` };
      return { path, message: `${subject} must be ${kind}, not ${describe(issue.input)}` };
    }
    case "invalid_key":
      return { path, message: `${subject}: ${issue.issues[0]?.message ?? issue.message}` };
    case "invalid_union": {
      // The alternative of the right shape is the one that the user meant.
      const meant = issue.errors.find((alternative) => !alternative.some(isWrongShape));
      if (!meant) break;
      return explainIssues(
        schema,
        meant.map((inner) => ({ ...inner, path: [...path, ...inner.path] })),
      );
    }
  }
  return { path, message: `${subject}: ${issue.message}` };
}

function isWrongShape(issue: z.core.$ZodIssue): boolean {
  return issue.path.length === 0 && ["invalid_type", "invalid_union"].includes(issue.code);
}

function describe(value: unknown): string {
  if (value === null) return "empty";
  if (typeof value === "object") return Array.isArray(value) ? "a list" : "a mapping";
  return JSON.stringify(value);
}

function keysAt(node: unknown, path: KeyPath): string[] {
  if (typeof node !== "object" || node === null) return [];
  const { anyOf, oneOf, properties, additionalProperties, items } =
    node as z.core.JSONSchema.BaseSchema;
  const alternatives = anyOf ?? oneOf;
  if (alternatives) return [...new Set(alternatives.flatMap((each) => keysAt(each, path)))];
  const [head, ...rest] = path;
  if (head === undefined) return Object.keys(properties ?? {});
  return keysAt(properties?.[String(head)] ?? items ?? additionalProperties, rest);
}
