import { changeIn, splitMail, type Mail } from "../../formats/patch/mail.js";
import { PLAIN_DIFF, type Git } from "../../toolchain/edits/git.js";

/** A commit of a work tree, as a patch file would have it. */
export interface Commit extends Mail {
  id: string;
  subject: string;
  /** This is equal for two commits that make the same change at other line numbers. */
  change: string;
}

export function readCommit(git: Git, id: string): Commit {
  const form = ["--stdout", "--zero-commit", "--no-signature", "--no-numbered", "--always"];
  const mail = splitMail(git.run(["format-patch", "-1", ...form, ...PLAIN_DIFF, id]));
  const subject = git.run(["log", "-1", "--format=%s", id]).trimEnd();
  return { ...mail, id, subject, change: changeIn(mail.diff) };
}

/** Returns the commits since `base`, oldest first. */
export function commitsAfter(git: Git, base: string): Commit[] {
  const ids = git.run(["rev-list", "--reverse", `${base}..HEAD`]).match(/\w+/g) ?? [];
  return ids.map((id) => readCommit(git, id));
}
