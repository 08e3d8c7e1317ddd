// Installs what a build needs into XTC_HOME, for a user who has no root or no Debian.
import { existsSync, readFileSync } from "node:fs";
import { mkdir, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import { execa } from "execa";
import { WorkError } from "../../base/errors.js";
import { inform } from "../../base/events.js";
import { digestValue } from "../../base/files/digest.js";
import { flushAll } from "../../base/files/durable.js";
import { entriesUnder } from "../../base/files/tree.js";
import { shellQuote } from "../../base/process/shell.js";
import { toolsFolder, useOwnPrograms } from "../../base/tools.js";
import { findProgram } from "../../engine/requirements/find.js";
import { obtainArchive } from "../../engine/sources/download.js";
import type { StepContext } from "../../engine/steps/context.js";
import { realiseSteps } from "../../engine/steps/realise.js";
import type { Step } from "../../engine/steps/step.js";
import { entryName } from "../../engine/store/layout.js";
import { readArchive } from "../../formats/elf/archive.js";
import type { Requirement } from "../../recipe/schema.js";

const MANAGERS = ["micromamba", "mamba", "conda"];

export function findManager(): string | undefined {
  return MANAGERS.map(findProgram).find(Boolean);
}

export async function installWithConda(
  packages: readonly string[],
  signal: AbortSignal,
): Promise<void> {
  const manager = findManager();
  if (manager === undefined) {
    throw new WorkError("missing-tool", `none of ${MANAGERS.join(", ")} is on PATH`, {
      hint: "micromamba is one file, and needs no root. Put it on PATH, and run this again.",
    });
  }
  const prefix = toolsFolder("conda");
  const action = existsSync(path.join(prefix, "conda-meta")) ? "install" : "create";
  const channel = ["--override-channels", "--channel", "conda-forge"];
  const args = [action, "--yes", "--quiet", "--prefix", prefix, ...channel, ...packages];
  inform(`$ ${[path.basename(manager), ...args].map(shellQuote).join(" ")}`);
  const { failed } = await execa(manager, args, { stdio: ["ignore", 2, 2], reject: false });
  signal.throwIfAborted();
  if (failed) {
    throw new WorkError(
      "install-failed",
      `${path.basename(manager)} could not install ${packages.join(", ")}`,
      {
        hint: "Its message is above.",
      },
    );
  }
  useOwnPrograms();
}

/** The packages of one requirement become one tree, which appears whole or not at all. */
export async function unpackDebs(name: string, debs: Debs, signal: AbortSignal): Promise<void> {
  const keyed = { name, key: digestValue(debs.map(({ sha256 }) => sha256)) };
  const root = path.join(toolsFolder("debian"), entryName(keyed));
  const run = (context: StepContext): Promise<void> =>
    context.withJobs(1, async () => {
      if (existsSync(root)) return;
      for (const deb of debs) await unpackDeb(deb, context);
      const { out } = context.workspace;
      await flushAll(
        entriesUnder(out).flatMap(({ name, kind }) => (kind.isFile() ? path.join(out, name) : [])),
      );
      await mkdir(path.dirname(root), { recursive: true });
      await rename(out, root);
    });
  const step: Step = { ...keyed, needs: [], requires: [], transient: true, task: { run } };
  await realiseSteps(step, { signal }, () => Promise.resolve(new Map()));
  useOwnPrograms();
}

type Debs = NonNullable<Requirement["debs"]>;

async function unpackDeb(deb: Debs[number], context: StepContext): Promise<void> {
  const { file } = await obtainArchive([{ ...deb, root: "." }], context);
  const data = [...readArchive(file, readFileSync(file))].find(({ name }) =>
    name.startsWith("data.tar"),
  );
  if (!data) throw new WorkError("wrong-archive", `${deb.mirrors[0]} is not a package of Debian's`);
  const { folder, out } = context.workspace;
  await writeFile(path.join(folder, "data"), data.bytes);
  await context.run(["tar", "-xof", path.join(folder, "data")], { cwd: out });
}
