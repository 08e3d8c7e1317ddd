import { writeFileSync } from "node:fs";
import path from "node:path";
import { UsageError, WorkError } from "../../base/errors.js";
import { warn } from "../../base/events.js";
import { digestFile } from "../../base/files/digest.js";
import { checkOutput, replaceOutput } from "../../base/files/output.js";
import { refuseOutputInTrees, refuseOutputOnInput } from "../../base/files/overlap.js";
import { hasRules } from "../../catalog/loaders.js";
import type { BuildOptions } from "../../engine/steps/realise.js";
import { givenFolders } from "../../formats/binary/needed.js";
import type { ElfFile } from "../../formats/elf/file.js";
import { formatReports } from "../../irix/check/format.js";
import { loadRecipe } from "../../recipe/load.js";
import { installPrefix, type Recipe } from "../../recipe/recipe.js";
import type { SelectingOptions } from "../../recipe/selection.js";
import { impliedSelection } from "../../toolchain/built/implied.js";
import { lastBuild } from "../../toolchain/built/registry.js";
import { selectToolchain } from "../../toolchain/built/select.js";
import { refuseOutputOnRecipes } from "../../toolchain/inputs/recipe.js";
import { toolchainLabel } from "../../toolchain/toolchain.js";
import { licenceFolder } from "../port/licences.js";
import { PortLoader } from "../port/load.js";
import { makePorts, type MadePorts } from "../port/make.js";
import { withNeeds, type Port } from "../port/port.js";
import { localSourceOf } from "../port/source.js";
import { checkAll, refuseClashes, stripAll } from "./finish.js";
import { GivenFiles, sortArguments } from "./given.js";
import type { Installation } from "./layout.js";
import { Libraries } from "./libraries.js";
import { isForOthers, openToAll, PieceReader, type BundlePart } from "./part.js";
import { billOf } from "./sbom.js";
import { tarballOf } from "./tarball.js";
import { productName, tardistOf } from "./tardist.js";

const FORMATS = {
  "tar.gz": { suffix: /\.(tar\.gz|tgz)$/i, write: tarballOf },
  tardist: { suffix: /\.tardist$/i, write: tardistOf },
};

type Format = keyof typeof FORMATS;

export interface BundleOptions extends BuildOptions, SelectingOptions {
  output: string;
  target?: string;
  libraryPath?: string[];
  revision?: number;
}

export interface BundleReport {
  file: string;
  format: Format;
  bytes: number;
  sha256: string;
  toolchain: string;
  prefix: string;
  /** How many binaries passed `xtc check`. */
  checked: number;
  parts: { name: string; version: string | null; license: string | null; product: string }[];
}

/** Packs ports and files with all that they need and IRIX lacks. It builds the ports if need be. */
export async function bundle(
  words: readonly string[],
  options: BundleOptions,
): Promise<BundleReport> {
  const { output, revision = 0, signal } = options;
  const format = formatOf(output);
  const { ports, files } = sortArguments(words);
  const folders = givenFolders(options.libraryPath);
  refuseOutputInTrees("-o", output, files);
  const reader = new PieceReader();
  const given = new GivenFiles(files, reader);
  const binaries = given.binaries();
  const recipe = await recipeFor(binaries, options);
  const loader = new PortLoader(recipe);
  const named = ports.map((port) => loader.load(port));
  refuseOutputOnRecipes("-o", output, [recipe]);
  refuseOutputInTrees("-o", output, withNeeds(named).flatMap(inputsOf));

  const earlier = lastBuild(recipe.selection);
  const implied = earlier ? new Libraries(earlier, folders).portsFor(binaries) : [];
  const made = await makePorts([...ports, ...implied], recipe.selection, options);
  const { toolchain } = made;
  const installation: Installation = {
    prefix: installPrefix(recipe),
    libdir: recipe.ports.libdir,
    revision,
  };
  const parts = partsOf(made, named, reader);
  if (files.length > 0) parts.push(given.part(installation.libdir));
  new Libraries(toolchain, folders).complete(parts, recipe.sources.llvm, reader);
  parts.sort((a, b) => (a.name < b.name ? -1 : 1));
  for (const part of parts) part.pieces.push(...billOf(part));
  refuseOutputOnInput(
    "-o",
    output,
    parts.flatMap(({ pieces }) => pieces.flatMap(({ origin }) => origin ?? [])),
  );
  refuseClashes(parts);
  await stripAll(parts, toolchain, signal);
  const checked = await checkAll(parts, toolchain);

  const bytes = FORMATS[format].write(parts, installation);
  const sha256 = await replaceOutput(output, (draft) => {
    writeFileSync(draft, bytes);
    return digestFile(draft);
  });
  return {
    file: path.resolve(output),
    format,
    bytes: bytes.length,
    sha256,
    toolchain: toolchainLabel(toolchain),
    prefix: installation.prefix,
    checked,
    parts: parts.map((part) => ({
      name: part.name,
      version: part.source?.version ?? null,
      license: part.source?.license ?? null,
      product: productName(part, installation),
    })),
  };
}

function formatOf(output: string): Format {
  checkOutput("-o", output);
  const format = (Object.keys(FORMATS) as Format[]).find((each) =>
    FORMATS[each].suffix.test(output),
  );
  if (format !== undefined) return format;
  throw new UsageError("bad-output", `-o ${output}: the name must say which kind of bundle it is`, {
    hint: "End it in .tar.gz or .tardist.",
  });
}

/** Without --target, the user's own programs choose the toolchain, as they do for `xtc run`. */
async function recipeFor(binaries: readonly ElfFile[], options: BundleOptions): Promise<Recipe> {
  const [first] = binaries;
  const fitting =
    first && options.target === undefined ? await selectToolchain(first, options) : undefined;
  const recipe = loadRecipe(
    fitting && !options.set ? fitting.selection : impliedSelection(options.target, options),
  );
  if (!hasRules(recipe)) {
    throw new UsageError("not-offered", `bundles are for IRIX, and ${recipe.name} is not`, {
      hint: "Give another --target, or use `xtc deploy`.",
    });
  }
  const stranger = binaries.find(({ abi }) => abi !== recipe.abi);
  if (!stranger) return recipe;
  throw new UsageError(
    "no-fitting-toolchain",
    `${stranger.file}: its ABI is ${stranger.abi}, but ${recipe.name}'s is ${recipe.abi}`,
    { hint: "Make one bundle for each ABI." },
  );
}

function inputsOf(port: Port): string[] {
  const { file, archives, patches, inputs } = port;
  return [
    file,
    ...localSourceOf(port),
    ...archives.flatMap(({ mirrors }) => mirrors),
    ...patches,
    ...Object.values(inputs),
  ];
}

/** A port that was named comes whole. Of any other, the bundle has what programs may need. */
function partsOf(
  { outcomes, trees }: MadePorts,
  named: readonly Port[],
  reader: PieceReader,
): BundlePart[] {
  const failed = outcomes.find(({ isInstalled }) => !isInstalled);
  if (failed) {
    const findings = formatReports(failed.check ?? []);
    throw new WorkError("port-left-out", `${failed.port.name} fails the check:\n${findings}`);
  }
  const parts = new Map<Port, BundlePart>();
  for (const [port, tree] of trees) {
    const { name, description, version, license, archives, patches } = port;
    const isWhole = named.some((each) => each.name === name);
    const pieces = reader.tree(tree).filter((piece) => isWhole || isForOthers(piece));
    if (!pieces.some((piece) => piece.name === licenceFolder(name))) {
      warn(`no licence was found in the source of ${name}; name it in \`source.licenseFiles\``);
    }
    parts.set(port, {
      name,
      title: description || name,
      source: { version, license, archives },
      patches,
      pieces: pieces.map(openToAll),
      needs: new Set(port.needs.flatMap((need) => parts.get(need) ?? [])),
    });
  }
  return [...parts.values()];
}
