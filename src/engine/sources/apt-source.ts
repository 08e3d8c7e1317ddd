import { statSync } from "node:fs";
import { mkdir, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import { execa } from "execa";
import { WorkError } from "../../base/errors.js";
import { CommandError } from "../steps/command.js";
import type { StepContext } from "../steps/context.js";
import { downloadStatus, PassingFault, STALL_SECONDS } from "./http.js";
import { aptProxyEnvironment } from "./proxy.js";

/** A file that apt could not get, unless the repository has said that it will not give it. */
const PASSING_FAILURE = /Failed to fetch \S+:\S+ +(?! |4(?!08|29)\d\d |File not found)(.*)/;

interface Offer {
  version: string;
  name: string;
  size: number;
}

/**
 * Takes one file of a Debian source package from the mirrors that this machine's apt uses.
 * apt gets lists and a cache of its own, so this needs no root and changes nothing. As for apt-get,
 * NAME/RELEASE asks the same mirrors for the package of another release.
 */
export async function fetchAptSource(
  wanted: string,
  sha256: string,
  to: string,
  context: StepContext,
): Promise<void> {
  const [name = "", release] = wanted.split("/");
  let offered = false;
  let passing: string | undefined;
  // The repositories are tried one at a time. Where two list a version, apt tries only the first,
  // which may lack the file.
  for (const [index, repository] of (await repositories(release)).entries()) {
    const folder = path.join(context.workspace.folder, `apt${index}`);
    const result = await fetchFrom(repository, folder, { name, sha256 }, context);
    if ("file" in result) return rename(result.file, to);
    offered ||= result.offered;
    passing ??= PASSING_FAILURE.exec(result.complaints)?.[1];
  }
  if (passing !== undefined) throw new PassingFault(`apt could not download it: ${passing}`);
  throw new WorkError(
    "download-failed",
    offered ? "apt could not download it" : "apt does not offer it",
  );
}

async function fetchFrom(
  repository: string,
  folder: string,
  { name, sha256 }: Record<"name" | "sha256", string>,
  context: StepContext,
): Promise<{ file: string } | { offered: boolean; complaints: string }> {
  const options = await privateApt(folder, repository);
  // Proxies and APT_CONFIG are the user's business, and cannot change a file that has a digest.
  const settings = { cwd: folder, env: { ...process.env, ...aptProxyEnvironment(), LC_ALL: "C" } };
  let complaints = "";
  const aptGet = async (args: string[], status?: () => string): Promise<boolean> => {
    try {
      await context.run(["apt-get", "-qq", ...options, ...args], { ...settings, status });
      return true;
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      complaints += `${error.excerpt}\n`;
      return false;
    }
  };

  context.report("reading apt's source lists");
  await aptGet(["update"]); // It fails if the repository is down, or has no sources.
  const listing = await execa("apt-cache", [...options, "showsrc", "--", name], { reject: false });
  const offers = offersIn(listing.stdout, sha256);
  for (const { version, name: fileName, size } of offers) {
    const file = path.join(folder, fileName);
    const status = (): string =>
      downloadStatus(statSync(file, { throwIfNoEntry: false })?.size ?? 0, size);
    const args = ["source", "--download-only", "--tar-only", "--", `${name}=${version}`];
    if (await aptGet(args, status)) return { file };
  }
  return { offered: offers.length > 0, complaints };
}

/** The versions in `apt-cache showsrc` that have a file with this digest. */
export function offersIn(listing: string, sha256: string): Offer[] {
  return listing.split("\n\n").flatMap((stanza) => {
    const [, version] = /^Version: (\S+)$/m.exec(stanza) ?? [];
    const [, size, name] = new RegExp(`^ ${sha256} +(\\d+) ([^\\s/]+)$`, "m").exec(stanza) ?? [];
    return version && name ? [{ version, name, size: Number(size) }] : [];
  });
}

async function repositories(release: string | undefined): Promise<string[]> {
  const format = "$(REPO_URI) $(RELEASE) $(COMPONENT)";
  const targets = await execa(
    "apt-get",
    ["indextargets", "--no-release-info", "--format", format],
    {
      reject: false,
    },
  );
  if (targets.failed) throw new WorkError("download-failed", "this machine has no working apt");
  // A flat repository has no component, and leaves the field as it is.
  const lines = targets.stdout.replaceAll(" $(COMPONENT)", "").split("\n").filter(Boolean);
  return [
    ...new Set(
      lines.map((line) => line.replace(/ \S+ /, (own) => (release ? ` ${release} ` : own))),
    ),
  ];
}

async function privateApt(folder: string, repository: string): Promise<string[]> {
  await mkdir(path.join(folder, "lists/partial"), { recursive: true });
  await mkdir(path.join(folder, "parts"), { recursive: true });
  // Keys are named per repository and are not copied. The pinned digest is the check.
  const line = `deb-src [trusted=yes] ${repository}\n`;
  await writeFile(path.join(folder, "sources.list"), line, { mode: 0o600 }); // It may have a password.
  return [
    `Dir::Etc::sourcelist=${folder}/sources.list`,
    `Dir::Etc::sourceparts=${folder}/parts`,
    `Dir::State::lists=${folder}/lists`,
    `Dir::Cache=${folder}`,
    // apt would try again after only some passing faults, and call others a mere warning.
    "Acquire::Retries=0",
    "APT::Update::Error-Mode=any",
    `Acquire::http::Timeout=${STALL_SECONDS}`,
    `Acquire::https::Timeout=${STALL_SECONDS}`,
  ].flatMap((option) => ["-o", option]);
}
