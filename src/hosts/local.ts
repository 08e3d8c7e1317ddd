import { existsSync } from "node:fs";
import { readFile, symlink } from "node:fs/promises";
import path from "node:path";
import { withTemporaryFolder } from "../base/files/temporary.js";
import { foldersOf } from "../formats/binary/needed.js";
import { placesOf } from "../toolchain/libraries.js";
import { agentVariables } from "./agent.js";
import type { Job, Outcome } from "./host.js";
import { spawnJob, type Launch } from "./spawn.js";

/**
 * Runs a job under an emulator on this machine. `launch` says how to pass the loader's variables.
 */
export function runUnderLoader(
  job: Job,
  launch: (variables: Record<string, string>) => Launch,
  agent?: string,
): Promise<Outcome> {
  return withLibraryFolders(job, async (folders, temporary) => {
    const log = path.join(temporary, "loader.log");
    const inherited = job.capture ? {} : process.env;
    const { libraryPath } = job.toolchain.run;
    const variables = {
      [libraryPath]: [...folders, inherited[libraryPath]].filter(Boolean).join(":"),
      ...job.loader.variables(log, inherited),
    };
    const library = agent && (await listable(agent, path.join(temporary, "agent.so")));
    const reporting = library && agentVariables(job, library, log);
    const outcome = await spawnJob(job, launch({ ...variables, ...reporting }));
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

/**
 * A loader splits its path at : and ; and expands $, and qemu splits at commas. A link hides them.
 */
async function listable(folder: string, link: string): Promise<string> {
  if (!/[:;,$]/.test(folder)) return folder;
  await symlink(folder, link);
  return link;
}
