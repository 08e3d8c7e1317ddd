import path from "node:path";
import { formatOf } from "../../formats/binary/conventions.js";
import { readBinary } from "../../formats/binary/file.js";
import { followNeeded } from "../../formats/binary/needed.js";
import { placesOf } from "../../toolchain/libraries.js";
import { crashAgentOf } from "../agent.js";
import type { Entry } from "../files/entries.js";
import { Mirror } from "../files/mirror.js";
import type { Job } from "../host.js";
import type { RemoteSite } from "./job.js";
import { mirroredEntries, ROOT } from "./mirrored.js";
import { nameProgram } from "./own-name.js";
import type { SharedLibrary } from "./scratch.js";
import { sendTree, type Sums } from "./upload.js";

/** The folder, within a run's, of the program and its own libraries. */
const BIN = "bin";

/** A program that is ready to start. All the paths are remote. */
export interface SentRun {
  folder: string;
  workingFolder: string;
  libraryFolders: string[];
  /** The program and its arguments. */
  command: string[];
  /** A folder to put first on PATH. */
  searched?: string | undefined;
  mirror?: Mirror;
  sums: Sums;
}

/** Sends all that a run needs: the toolchain's libraries in one stream, and the rest in another. */
export async function sendRun(
  { shell, scratch, launcher }: RemoteSite,
  job: Job,
): Promise<SentRun> {
  const mirror = job.sharing && new Mirror(job.args, job.sharing);
  const folder = await scratch.fresh("run");
  const bin = path.posix.join(folder, BIN);
  const program = path.posix.join(bin, path.basename(job.program));
  const { own, shared } = binariesOf(job);
  const naming =
    mirror && nameProgram(job, mirror, { folder, program, hasLauncher: launcher.length > 0 });
  const agent = crashAgentOf(job);
  if (agent) shared.push({ name: path.basename(agent), source: agent, group: agent });
  const libraryFolders = [bin, ...(await scratch.share(shared))];
  const entries = [...own, ...(naming?.entries ?? []), ...(mirror ? mirroredEntries(mirror) : [])];
  const sums = await sendTree(shell, folder, { entries }, job.signal);
  if (!mirror || !naming) {
    return { folder, workingFolder: bin, libraryFolders, command: [program, ...job.args], sums };
  }
  const there = (place: string): string => path.posix.join(folder, ROOT, place);
  // A module that was sent is found by its name, unless no library path can hold its folder.
  const modules = [...new Set([path.dirname(job.program), mirror.here])].map(there);
  return {
    folder,
    workingFolder: there(mirror.here),
    libraryFolders: [...libraryFolders, ...modules.filter((each) => !/[:;$]/.test(each))],
    command: [naming.word, ...mirror.args],
    searched: naming.searched,
    mirror,
    sums,
  };
}

/** A library that is not found here may still be found there. */
function binariesOf(job: Job): { own: Entry[]; shared: SharedLibrary[] } {
  const roots = [job.program, ...job.companions];
  const places = placesOf(job.toolchain, job.libraryFolders);
  const own = new Map(roots.map((file) => [path.basename(file), file]));
  const shared: SharedLibrary[] = [];
  const { librariesBesidePrograms } = formatOf(job.toolchain);
  for (const { name, library, system } of followNeeded(roots.map(readBinary), places)) {
    if (!library || system) continue;
    const source = path.resolve(library.file);
    const isRuntime = places.runtime.includes(path.dirname(source));
    // Each of a build's own libraries has its own folder, so that none hides another run's.
    const group = isRuntime ? path.dirname(source) : source;
    if (librariesBesidePrograms || !(isRuntime || job.sharing?.fromBuild)) own.set(name, source);
    else if (!own.has(name)) shared.push({ name, source, group });
  }
  return {
    own: [...own].map(([name, source]) => ({
      kind: "file",
      name: `${BIN}/${name}`,
      mode: 0o755,
      source,
    })),
    shared,
  };
}
