import { writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { dump } from "js-yaml";
import { UsageError } from "../../base/errors.js";
import { startStatusLine } from "../../base/events.js";
import { digestFile } from "../../base/files/digest.js";
import { checkOutput } from "../../base/files/output.js";
import { isTaken, statsAt } from "../../base/files/paths.js";
import { withTemporaryFolder } from "../../base/files/temporary.js";
import { adoptArchive, downloadUnknown, isUrl } from "../../engine/sources/download.js";
import { withoutSecrets } from "../../engine/sources/http.js";
import { isPath, YAML_FILE } from "../../recipe/locate.js";
import { PORT_VERSION, type PortKeys } from "./schema.js";

type BuildKeys = NonNullable<PortKeys["build"]>;

const INSTALL =
  '${host.make} -j ${jobs} install CC="$CC" AR="$AR" PREFIX=${prefix} prefix=${prefix} DESTDIR=${destdir}\n';

/** The first row whose files the source has says how it is built. */
const SIGNS: [files: RegExp[], build: BuildKeys][] = [
  [[/^configure$/, /^configure\.(ac|in)$/], { system: "autotools" }],
  [[/^CMakeLists\.txt$/], { system: "cmake" }],
  [[/^meson\.build$/], { system: "meson" }],
  [[/^configure\.(ac|in)$/], { system: "autotools", prepare: "autoreconf --install\n" }],
  [[/^configure$/], { run: `./configure --prefix=\${prefix}\n${INSTALL}` }],
  [[/^(GNUm|[Mm])akefile$/], { run: INSTALL }],
];

export interface NewPort {
  file: string;
  /** This is null if nothing in the source says how it is built. */
  system: string | null;
}

/** Writes a port's file for a URL or an archive. By default it is named after the source. */
export function startPort(
  origin: string,
  name: string | undefined,
  signal: AbortSignal,
): Promise<NewPort> {
  if (name !== undefined) freeFile(name);
  return withTemporaryFolder(async (folder) => {
    const archive = isUrl(origin) ? await download(origin, folder, signal) : origin;
    const { root, files } = await listArchive(
      archive,
      isUrl(origin) ? withoutSecrets(origin) : origin,
    );
    const [, base = root, version] =
      /^(.+?)[-_.]?v?(\d+(?:\.\d\w*)+|(?<=[-_v])\d\w*)$/.exec(root) ?? [];
    const file = freeFile(name ?? base.toLowerCase().replace(/[^\w+.-]+/g, "-"));
    const [, build] =
      SIGNS.find(([signs]) => signs.every((sign) => files.some((each) => sign.test(each)))) ?? [];
    const mirror = isUrl(origin) ? origin : `./${path.relative(path.dirname(file), origin)}`;
    const archives = [{ sha256: digestFile(archive), root, mirrors: [mirror] }];
    if (isUrl(origin)) await adoptArchive(archive, { root: { archives } }, signal);
    const port = { version: PORT_VERSION, source: { version, archives }, build };
    writeFileSync(file, dump(port, { skipInvalid: true, lineWidth: -1 }), { flag: "wx" });
    return { file, system: build ? (build.system ?? "script") : null };
  });
}

function freeFile(name: string): string {
  const file = YAML_FILE.test(name) ? name : `${name}.yaml`;
  checkOutput(isPath(name) ? "the file" : "the name", file);
  if (!isTaken(file)) return file;
  throw new UsageError("in-the-way", `${file} exists already`, {
    hint: "Give another name, as in: xtc port NAME --new SOURCE",
  });
}

async function download(url: string, folder: string, signal: AbortSignal): Promise<string> {
  const file = path.join(folder, "download");
  const line = startStatusLine(withoutSecrets(url));
  await downloadUnknown(url, file, { signal, report: (text) => line.show(text) }).finally(() =>
    line.clear(),
  );
  return file;
}

/** The archive's one top folder, and the names directly in it. */
async function listArchive(
  file: string,
  shown: string,
): Promise<{ root: string; files: string[] }> {
  if (!statsAt(file)?.isFile()) throw new UsageError("no-such-file", `${shown}: no such file`);
  const args = ["--list", "--quoting-style=literal", "--file", path.resolve(file)];
  const { stdout, stderr, failed } = await execa("tar", args, { lines: true, reject: false });
  const paths = stdout.map((line) => line.split("/"));
  const [root, other] = new Set(paths.map(([top]) => top));
  if (failed || root === undefined) {
    throw new UsageError(
      "wrong-archive",
      `${shown}: tar cannot read it: ${stderr[0] ?? "it is empty"}`,
      {
        hint: "Give a tar file, plain or compressed. A link to a download page is not one.",
      },
    );
  }
  if (other !== undefined || /^\.{0,2}$/.test(root) || paths.every((each) => each.length === 1)) {
    throw new UsageError(
      "wrong-archive",
      `${shown}: its paths do not all start with one folder's name`,
      {
        hint: "Unpack it into a folder, and make an archive of that folder.",
      },
    );
  }
  return { root, files: paths.flatMap((each) => (each.length === 2 ? (each[1] ?? []) : [])) };
}
