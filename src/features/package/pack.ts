import { mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { create } from "tar";
import { UsageError } from "../../base/errors.js";
import { digestFile } from "../../base/files/digest.js";
import { linkTarget, withBytesShown } from "../../base/files/names.js";
import { checkOutput, replaceOutput } from "../../base/files/output.js";
import { isLink } from "../../base/files/paths.js";
import { filesUnder, layTree, remove } from "../../base/files/tree.js";
import type { BuildOptions } from "../../engine/steps/realise.js";
import { entryName, outputOf } from "../../engine/store/layout.js";
import { withMutex } from "../../engine/store/mutex.js";
import { openWorkspace } from "../../engine/store/workspace.js";
import type { Recipe } from "../../recipe/recipe.js";
import { realise } from "../../toolchain/built/build.js";
import { README_FILE, SBOM_FILE } from "../../toolchain/files/package.js";
import { fillTemplate } from "../../toolchain/files/templates.js";
import { refuseOutputOnRecipes } from "../../toolchain/inputs/recipe.js";
import { planToolchain } from "../../toolchain/plan/planned.js";
import { PORTS_FOLDER } from "../../toolchain/toolchain.js";
import { buildPlanned } from "../build/build.js";
import { withoutEdits } from "../lock/lock.js";
import { nativeNeedsOf, type NativeNeeds } from "./native-needs.js";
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
  needs: NativeNeeds;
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
  const native = recipe.components.filter((component) => component.for === "host");
  const nativeSteps = goal.needs.filter((step) => native.some(({ name }) => name === step.name));
  const needs = nativeNeedsOf(nativeSteps.map(outputOf));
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
  await withMutex(entryName(job), options, async () => {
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
export function needsText({ libraries, versions }: NativeNeeds): string {
  const names = Object.keys(libraries).map((name) => `    ${name}`);
  if (names.length === 0) return ".";
  const newest = versions.length > 0 ? ["", `They must provide ${versions.join(", ")}.`] : [];
  return [" and these shared libraries:", "", ...names, ...newest].join("\n");
}

function checkRequest(recipe: Recipe, file: string, options: PackageOptions): void {
  const { selection } = recipe;
  if (selection.sysroot !== undefined && !options.includeSysroot) {
    throw new UsageError(
      "vendor-files",
      `the sysroot ${selection.sysroot} holds its vendor's files`,
      {
        hint: "Add --include-sysroot if you may copy them, or leave out --sysroot.",
      },
    );
  }
  checkOutput("-o", file);
  refuseOutputOnRecipes("-o", file, [recipe]);
  if (!/\.(tar\.gz|tgz)$/i.test(file)) {
    throw new UsageError("bad-output", `${file}: a package is a gzipped tar file`, {
      hint: "Give a name that ends in .tar.gz.",
    });
  }
}

/** node-tar would change a name that is not UTF-8. */
function refuseOddNames(prefix: string): void {
  for (const name of filesUnder(prefix)) {
    const file = path.join(prefix, name);
    const text = isLink(file) ? `${name} -> ${linkTarget(file)}` : name;
    if (withBytesShown(text) === text) continue;
    throw new UsageError(
      "not-utf8",
      `a package cannot hold ${withBytesShown(text)}, which is not UTF-8`,
      {
        hint: "Rename it, or leave it out, in the sysroot or the component that it comes from.",
      },
    );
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
