import { existsSync } from "node:fs";
import { readFile, symlink } from "node:fs/promises";
import path from "node:path";
import { foldersOf, placesOf } from "../binary/needed.js";
import type { Job, Outcome } from "./host.js";
import { rldVariables } from "./rld.js";
import { spawnJob, type Launch } from "./spawn.js";
import { withTemporaryFolder } from "./temporary.js";

/** Runs a job under an emulator on this machine. `launch` says how to hand it rld's variables. */
export function runUnderRld(
  job: Job,
  launch: (variables: Record<string, string>) => Launch,
): Promise<Outcome> {
  return withLibraryFolders(job, async (folders, temporary) => {
    const log = path.join(temporary, "rld.log");
    const variables = rldVariables(job.toolchain, folders, log, job.capture ? {} : process.env);
    const outcome = await spawnJob(job, launch(variables));
    return { ...outcome, loaderLog: existsSync(log) ? await readFile(log, "utf8") : "" };
  });
}

/** Gives `use` the folders of a job's libraries, by names that any library path can hold. */
export function withLibraryFolders(
  job: Job,
  use: (folders: string[], temporary: string) => Promise<Outcome>,
): Promise<Outcome> {
  return withTemporaryFolder(async (temporary) => {
    const { runtime } = placesOf(job.toolchain, []);
    const wanted = [...foldersOf(job.program), ...job.libraryFolders, ...runtime];
    const folders = await Promise.all(
      wanted.map((folder, index) => listable(folder, path.join(temporary, `lib${index}`))),
    );
    return use(folders, temporary);
  });
}

/** A loader splits its path at : and ; and expands $, and qemu splits at commas. A link hides them. */
async function listable(folder: string, link: string): Promise<string> {
  if (!/[:;,$]/.test(folder)) return folder;
  await symlink(folder, link);
  return link;
}
