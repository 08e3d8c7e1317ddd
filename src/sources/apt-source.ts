import { statSync } from "node:fs";
import { mkdir, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import { execa } from "execa";
import { WorkError } from "../errors/errors.js";
import { CommandError } from "../steps/command.js";
import type { StepContext } from "../steps/context.js";
import { downloadStatus } from "./http.js";

interface Offer {
  version: string;
  name: string;
  size: number;
}

/**
 * Takes one file of a Debian source package from the mirrors that this machine's apt uses.
 * apt gets lists and a cache of its own, so this needs no root and changes nothing.
 */
export async function fetchAptSource(
  name: string,
  sha256: string,
  to: string,
  context: StepContext,
): Promise<void> {
  let offered = false;
  // One at a time: where two list a version, apt tries only the first, which may lack the file.
  for (const [index, repository] of (await repositories()).entries()) {
    const folder = path.join(context.workspace.folder, `apt${index}`);
    const result = await fetchFrom(repository, folder, { name, sha256 }, context);
    if (result.file !== undefined) return rename(result.file, to);
    offered ||= result.offered;
  }
  throw new WorkError(offered ? "apt could not download it" : "apt does not offer it");
}

async function fetchFrom(
  repository: string,
  folder: string,
  { name, sha256 }: Record<"name" | "sha256", string>,
  context: StepContext,
): Promise<{ file?: string; offered: boolean }> {
  const options = await privateApt(folder, repository);
  // Proxies and APT_CONFIG are the user's business, and cannot change a file that has a digest.
  const settings = { cwd: folder, env: { ...process.env, LC_ALL: "C" } };
  const aptGet = (args: string[], status?: () => string): Promise<boolean> =>
    context.run(["apt-get", ...options, ...args], { ...settings, status }).then(
      () => true,
      (error) => (error instanceof CommandError ? false : Promise.reject(error as Error)),
    );

  context.report("reading apt's source lists");
  await aptGet(["update"]); // It fails if the repository is down, or has no sources.
  const listing = await execa("apt-cache", [...options, "showsrc", "--", name], { reject: false });
  const offers = offersIn(listing.stdout, sha256);
  for (const { version, name: fileName, size } of offers) {
    const file = path.join(folder, fileName);
    const status = (): string =>
      downloadStatus(statSync(file, { throwIfNoEntry: false })?.size ?? 0, size);
    const args = ["source", "--download-only", "--tar-only", "--", `${name}=${version}`];
    if (await aptGet(args, status)) return { file, offered: true };
  }
  return { offered: offers.length > 0 };
}

/** The versions in `apt-cache showsrc` that have a file with this digest. */
export function offersIn(listing: string, sha256: string): Offer[] {
  return listing.split("\n\n").flatMap((stanza) => {
    const [, version] = /^Version: (\S+)$/m.exec(stanza) ?? [];
    const [, size, name] = new RegExp(`^ ${sha256} +(\\d+) ([^\\s/]+)$`, "m").exec(stanza) ?? [];
    return version && name ? [{ version, name, size: Number(size) }] : [];
  });
}

async function repositories(): Promise<string[]> {
  const format = "$(REPO_URI) $(RELEASE) $(COMPONENT)";
  const targets = await execa(
    "apt-get",
    ["indextargets", "--no-release-info", "--format", format],
    {
      reject: false,
    },
  );
  if (targets.failed) throw new WorkError("this machine has no working apt");
  // A flat repository has no component, and leaves the field as it is.
  return [...new Set(targets.stdout.replaceAll(" $(COMPONENT)", "").split("\n"))].filter(Boolean);
}

async function privateApt(folder: string, repository: string): Promise<string[]> {
  await mkdir(path.join(folder, "lists/partial"), { recursive: true });
  await mkdir(path.join(folder, "parts"), { recursive: true });
  // Keys are named per repository and are not copied. The pinned digest is the check.
  await writeFile(path.join(folder, "sources.list"), `deb-src [trusted=yes] ${repository}\n`);
  return [
    `Dir::Etc::sourcelist=${folder}/sources.list`,
    `Dir::Etc::sourceparts=${folder}/parts`,
    `Dir::State::lists=${folder}/lists`,
    `Dir::Cache=${folder}`,
  ].flatMap((option) => ["-o", option]);
}
