import { existsSync, statSync } from "node:fs";
import { copyFile, mkdir, mkdtemp } from "node:fs/promises";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { UsageError, WorkError } from "../../base/errors.js";
import { digestFile } from "../../base/files/digest.js";
import { moveIntoPlace } from "../../base/files/durable.js";
import { remove } from "../../base/files/tree.js";
import type { Source } from "../../recipe/recipe.js";
import type { Archive } from "../../recipe/schema.js";
import type { StepContext } from "../steps/context.js";
import { areaPath, entryName } from "../store/layout.js";
import { holdStore } from "../store/mutex.js";
import { fetchAptSource } from "./apt-source.js";
import { fetchUrl, PassingFault, withoutSecrets } from "./http.js";

const ROUNDS = 4;
const LONGEST_PAUSE_SECONDS = 60;

interface Try {
  archive: Archive;
  mirror: string;
  failure?: WorkError | undefined;
}

type Watched = Pick<StepContext, "signal" | "report">;

export interface Obtained {
  archive: Archive;
  file: string;
}

/** An archive that was downloaded before, or else the first that a mirror serves intact. */
export async function obtainArchive(
  archives: readonly Archive[],
  context: StepContext,
): Promise<Obtained> {
  for (const archive of archives) {
    const file = downloadPath(archive);
    if (existsSync(file) && digestFile(file) === digestOf(archive)) return { archive, file };
  }
  const tries: Try[] = archives.flatMap((archive) =>
    archive.mirrors.map((mirror) => ({ archive, mirror })),
  );
  // Every mirror has its turn before any is waited for.
  for (let round = 0, left = tries; left.length > 0 && round < ROUNDS; round++) {
    if (round > 0)
      await pause(
        round,
        left.map(({ failure }) => failure),
        context,
      );
    for (const each of left) {
      const { archive, mirror } = each;
      each.failure = await tryMirror(mirror, archive, context);
      if (!each.failure) return { archive, file: downloadPath(archive) };
      context.log(describe(each));
    }
    left = left.filter(({ failure }) => failure instanceof PassingFault);
  }
  throw new WorkError(
    "download-failed",
    ["no mirror gave the source:", ...tries.map(describe)].join("\n"),
    {
      hint: "If you have the archive, give it with --archive FILE.",
      cause: tries.at(-1)?.failure,
    },
  );
}

/** Saves what a URL serves, where no digest is known that could vouch for it. */
export async function downloadUnknown(url: string, to: string, context: Watched): Promise<void> {
  for (let round = 1; ; round++) {
    try {
      const doubt = await fetchUrl(url, to, context);
      if (doubt) throw doubt;
      return;
    } catch (error) {
      if (!(error instanceof WorkError)) throw error;
      if (!(error instanceof PassingFault) || round === ROUNDS) {
        throw new WorkError("download-failed", `${withoutSecrets(url)}: ${error.message}`, {
          hint: "If you have the archive, give its path in place of the URL.",
          cause: error,
        });
      }
      await pause(round, [error], context);
    }
  }
}

/** Keeps a file of the user's as the download of the source whose digest it has. */
export async function adoptArchive(
  file: string,
  sources: Record<string, Source>,
  signal: AbortSignal,
): Promise<void> {
  if (!isFile(file)) {
    throw new UsageError("no-such-file", `--archive ${file}: no such file`);
  }
  const archives = Object.values(sources).flatMap((source) => source.archives);
  const digest = digestFile(file);
  const archive = archives.find((each) => digestOf(each) === digest);
  if (!archive) {
    const accepted = archives.map((each) => `${digestOf(each)} (${each.root})`);
    throw new UsageError(
      "wrong-archive",
      `${file}: its SHA-256 digest, ${digest}, is of no source of this recipe`,
      {
        hint: ["The recipe accepts:", ...accepted].join("\n"),
      },
    );
  }
  await holdStore(signal);
  await mkdir(areaPath("work"), { recursive: true });
  const folder = await mkdtemp(areaPath("work", `${entryName({ name: "archive", key: digest })}.`));
  await copyFile(file, path.join(folder, "download"));
  await keep(path.join(folder, "download"), archive);
  await remove(folder);
}

/** Waits twice as long each round, or as long as the mirror that is ready first has asked. */
async function pause(round: number, failures: readonly unknown[], context: Watched): Promise<void> {
  const asked = failures.map((failure) => (failure instanceof PassingFault ? failure.seconds : 0));
  const seconds = Math.min(Math.max(2 ** (round - 1), Math.min(...asked)), LONGEST_PAUSE_SECONDS);
  context.report(`trying again in ${seconds} s`);
  await setTimeout(seconds * 1000, undefined, { signal: context.signal }).catch(() =>
    context.signal.throwIfAborted(),
  );
}

function describe({ mirror, failure }: Try): string {
  const shown = isUrl(mirror) ? withoutSecrets(mirror) : mirror;
  return `${shown}: ${failure?.message}`;
}

/** Returns why it failed. Nothing is kept unless its digest is right. */
async function tryMirror(
  mirror: string,
  archive: Archive,
  context: StepContext,
): Promise<WorkError | undefined> {
  const partial = path.join(context.workspace.folder, "download");
  try {
    const doubt = await fetchFrom(mirror, archive, partial, context);
    const digest = digestFile(partial);
    if (digest !== digestOf(archive)) {
      const remark = doubt ? ` (${doubt.message})` : "";
      const message = `the SHA-256 digest is ${digest}, not ${digestOf(archive)}${remark}`;
      return doubt instanceof PassingFault
        ? new PassingFault(message)
        : new WorkError("wrong-archive", message);
    }
    await keep(partial, archive);
    return undefined;
  } catch (error) {
    context.signal.throwIfAborted();
    if (error instanceof WorkError) return error;
    throw error;
  } finally {
    await remove(partial);
  }
}

/** Returns what may explain a wrong digest. */
async function fetchFrom(
  mirror: string,
  archive: Archive,
  to: string,
  context: StepContext,
): Promise<WorkError | undefined> {
  if (isUrl(mirror)) return fetchUrl(mirror, to, context);
  const [, aptPackage] = /^apt-source:(.*)/i.exec(mirror) ?? [];
  if (aptPackage !== undefined) await fetchAptSource(aptPackage, digestOf(archive), to, context);
  else if (isFile(mirror)) await copyFile(mirror, to);
  else throw new WorkError("no-such-file", "no such file");
  return undefined;
}

export function isUrl(mirror: string): boolean {
  return /^https?:/i.test(mirror);
}

async function keep(file: string, archive: Archive): Promise<void> {
  await mkdir(areaPath("downloads"), { recursive: true });
  moveIntoPlace(file, downloadPath(archive));
}

function isFile(file: string): boolean {
  return existsSync(file) && statSync(file).isFile();
}

function downloadPath(archive: Archive): string {
  return areaPath("downloads", digestOf(archive));
}

function digestOf({ sha256 }: Archive): string {
  return sha256.toLowerCase();
}
