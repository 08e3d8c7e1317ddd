import { mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { create } from "tar";
import { UsageError } from "../errors/errors.js";
import { linkTarget, printable } from "../files/names.js";
import { checkOutput, replaceOutput } from "../files/output.js";
import { isLink } from "../files/paths.js";
import { refuseOutputOnRecipes } from "../inputs/recipe.js";
import { withoutEdits } from "../manifest/lock.js";
import type { Recipe } from "../recipe/recipe.js";
import type { BuildOptions } from "../steps/realise.js";
import { digestFile } from "../store/digest.js";
import { entryName, outputOf } from "../store/layout.js";
import { withLock } from "../store/lock.js";
import { filesUnder, layTree } from "../store/tree.js";
import { openWorkspace, remove } from "../store/workspace.js";
import { buildPlanned, realise } from "../toolchain/build.js";
import { planToolchain } from "../toolchain/planned.js";
import { fillTemplate } from "../toolchain/templates.js";
import { PORTS_FOLDER } from "../toolchain/toolchain.js";
import { hostNeedsOf, type HostNeeds } from "./host-needs.js";
import { README_FILE, SBOM_FILE } from "./layout.js";
import { billOfMaterials } from "./sbom.js";

export interface PackageOptions extends BuildOptions {
  output?: string;
  includeSysroot?: boolean;
}

export interface PackageReport {
  file: string;
  bytes: number;
  sha256: string;
  platform: string;
  needs: HostNeeds;
}

/** Builds a toolchain if need be, and writes it as an archive that the same inputs always give. */
export async function packageToolchain(
  recipe: Recipe,
  options: PackageOptions,
): Promise<PackageReport> {
  const platform = `${process.platform}-${process.arch}`;
  const file = path.resolve(options.output ?? `${recipe.name}-${platform}.tar.gz`);
  checkRequest(recipe, file, options);
  const { goal, inputs } = withoutEdits(await planToolchain(recipe), "packaged");
  await buildPlanned({ recipe, goal }, options);
  // The toolchain's folder has ports, and may outlast the store's entry, which is what is packed.
  await realise(recipe, goal, { ...options, cacheTo: undefined });
  refuseOddNames(outputOf(goal));
  const forHost = goal.needs.filter(
    ({ task }) => "component" in task && task.component.for === "host",
  );
  const needs = hostNeedsOf(forHost.map(outputOf));
  const { name, triple } = recipe;
  const extras = {
    [README_FILE]: fillTemplate("package-readme", {
      name,
      triple,
      platform,
      needs: needsText(needs),
    }),
    [SBOM_FILE]: `${JSON.stringify(billOfMaterials(recipe, goal.key, inputs, needs), null, 2)}\n`,
  };

  const job = { name: "package", key: goal.key };
  await withLock(entryName(job), options, async () => {
    const { folder, out } = await openWorkspace(job, options.signal);
    const top = path.join(out, name);
    await layTree(outputOf(goal), top, "link");
    await remove(path.join(top, PORTS_FOLDER));
    for (const [place, text] of Object.entries(extras)) {
      mkdirSync(path.dirname(path.join(top, place)), { recursive: true });
      rmSync(path.join(top, place), { force: true });
      writeFileSync(path.join(top, place), text);
    }
    await replaceOutput(file, (draft) => writeArchive(out, draft));
    await remove(folder);
  });
  return { file, bytes: statSync(file).size, sha256: digestFile(file), platform, needs };
}

/** The end of a sentence that starts with the platform. */
export function needsText({ libraries, versions }: HostNeeds): string {
  const names = Object.keys(libraries).map((name) => `    ${name}`);
  if (names.length === 0) return ".";
  const newest = versions.length > 0 ? ["", `They must provide ${versions.join(", ")}.`] : [];
  return [" and these shared libraries:", "", ...names, ...newest].join("\n");
}

function checkRequest(recipe: Recipe, file: string, options: PackageOptions): void {
  const { selection } = recipe;
  if (selection.sysroot !== undefined && !options.includeSysroot) {
    throw new UsageError(`the sysroot ${selection.sysroot} holds its vendor's files`, {
      hint: "Add --include-sysroot if you may copy them, or leave out --sysroot.",
    });
  }
  checkOutput("-o", file);
  refuseOutputOnRecipes("-o", file, [recipe]);
  if (!/\.(tar\.gz|tgz)$/i.test(file)) {
    throw new UsageError(`${file}: a package is a gzipped tar file`, {
      hint: "Give a name that ends in .tar.gz.",
    });
  }
}

/** node-tar would change a name that is not UTF-8. */
function refuseOddNames(prefix: string): void {
  for (const name of filesUnder(prefix)) {
    const file = path.join(prefix, name);
    const text = isLink(file) ? `${name} -> ${linkTarget(file)}` : name;
    if (printable(text) === text) continue;
    throw new UsageError(`a package cannot hold ${printable(text)}, which is not UTF-8`, {
      hint: "Rename it, or leave it out, in the sysroot or the component that it comes from.",
    });
  }
}

/** Order, times, owners and the umask leave no trace. */
function writeArchive(folder: string, file: string): void {
  create(
    {
      file,
      cwd: folder,
      sync: true,
      strict: true,
      gzip: true,
      portable: true,
      mtime: new Date(0),
      onWriteEntry({ stat }) {
        if (stat) stat.mode = (stat.mode & ~0o7777) | (stat.mode & 0o100 ? 0o755 : 0o644);
      },
    },
    // node-tar would read a name that starts with @ as an archive to include.
    filesUnder(folder).map((name) => name.replace(/^@/, "./@")),
  );
}
