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
  const folder = path.join(context.workspace.folder, "apt");
  const options = await privateApt(folder);
  // Proxies and APT_CONFIG are the user's business, and cannot change a file that has a digest.
  const settings = { cwd: folder, env: { ...process.env, LC_ALL: "C" } };
  const aptGet = (args: string[], status?: () => string): Promise<boolean> =>
    context.run(["apt-get", ...options, ...args], { ...settings, status }).then(
      () => true,
      (error) => (error instanceof CommandError ? false : Promise.reject(error as Error)),
    );

  context.report("reading apt's source lists");
  await aptGet(["update"]); // It fails if any one repository does, or has no sources.
  const listing = await execa("apt-cache", [...options, "showsrc", "--", name], { reject: false });
  const offers = offersIn(listing.stdout, sha256);
  for (const { version, name: fileName, size } of offers) {
    const file = path.join(folder, fileName);
    const status = (): string =>
      downloadStatus(statSync(file, { throwIfNoEntry: false })?.size ?? 0, size);
    const args = ["source", "--download-only", "--tar-only", "--", `${name}=${version}`];
    if (await aptGet(args, status)) return rename(file, to);
  }
  throw new WorkError(offers.length > 0 ? "apt could not download it" : "apt does not offer it");
}

/** The versions in `apt-cache showsrc` that have a file with this digest. */
export function offersIn(listing: string, sha256: string): Offer[] {
  return listing.split("\n\n").flatMap((stanza) => {
    const [, version] = /^Version: (\S+)$/m.exec(stanza) ?? [];
    const [, size, name] = new RegExp(`^ ${sha256} +(\\d+) ([^\\s/]+)$`, "m").exec(stanza) ?? [];
    return version && name ? [{ version, name, size: Number(size) }] : [];
  });
}

async function privateApt(folder: string): Promise<string[]> {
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
  const repositories = new Set(targets.stdout.replaceAll(" $(COMPONENT)", "").split("\n"));
  // Keys are named per repository and are not copied. The pinned digest is the check.
  const lines = [...repositories].map((each) => each && `deb-src [trusted=yes] ${each}\n`);
  await mkdir(path.join(folder, "lists/partial"), { recursive: true });
  await mkdir(path.join(folder, "parts"), { recursive: true });
  await writeFile(path.join(folder, "sources.list"), lines.join(""));
  return [
    `Dir::Etc::sourcelist=${folder}/sources.list`,
    `Dir::Etc::sourceparts=${folder}/parts`,
    `Dir::State::lists=${folder}/lists`,
    `Dir::Cache=${folder}`,
  ].flatMap((option) => ["-o", option]);
}
