import path from "node:path";
import type { Patch } from "./file.js";

/** A patch file in three pieces, which join to give it back. */
export interface Mail {
  /** The mail's headers and the commit message, or whatever precedes a plain diff. */
  message: string;
  diff: string;
  signature: string;
}

const SIGNATURE = /(?<=\n)-- \n[^-+ @\\\n][^\n]*\n*$/;

export function splitMail(text: string): Mail {
  const start = text.search(/^(---$|diff |Index: |--- .*\n\+\+\+ )/m);
  const message = start < 0 ? text : text.slice(0, start);
  const rest = text.slice(message.length);
  const signature = SIGNATURE.exec(rest)?.[0] ?? "";
  return { message, diff: rest.slice(0, rest.length - signature.length), signature };
}

export function isMail(text: string): boolean {
  return /^(From [0-9a-f]{40} |From: )/.test(text) && /^Subject: /m.test(splitMail(text).message);
}

/** What `git am` can take. A plain diff is named after its file. */
export function asMail({ file, text }: Patch): string {
  if (isMail(text)) return text;
  const { message, diff } = splitMail(text);
  const name = Buffer.from(path.basename(file).replace(/\.(patch|diff)$/i, "")).toString("latin1");
  const headers = ["From: xtc <xtc@invalid>", "Date: Thu, 1 Jan 1970 00:00:01 +0000"];
  return `${headers.join("\n")}\nSubject: ${name}\n\n${message}---\n${diff}`;
}

/** A diff without what changes when an earlier patch moves its lines, and without its summary. */
export function changeIn(diff: string): string {
  return diff
    .slice(Math.max(0, diff.search(/^diff /m)))
    .replace(/^index .*\n/gm, "")
    .replace(/^@@ .*/gm, "@@");
}

/** A subject, as a part of a file's name. Tags such as [ELF] are left out. */
export function slugOf(subject: string): string {
  const words = subject.replace(/^(\[[^\]]*\]\s*)+/, "").toLowerCase();
  const slug = words.replace(/\W+/g, "-").slice(0, 72).replace(/^-|-$/g, "");
  return slug || "change";
}
