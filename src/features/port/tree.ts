import { readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { WorkError } from "../../base/errors.js";
import { bytesOf, nameOf, onDisk } from "../../base/files/names.js";
import { filesUnder, layTree } from "../../base/files/tree.js";

/** libtool's archives name the folders of the build, and every GNU package has its own index. */
const DROPPED = /\.la$|^share\/info\/dir$/;

/** Turns what `make install` left under DESTDIR into a tree that stands for the prefix. */
export async function collectTree(destdir: string, prefix: string, tree: string): Promise<void> {
  const top = path.join(destdir, prefix);
  const files = filesUnder(destdir).map((name) => path.relative(top, path.join(destdir, name)));
  const stray = files.find((name) => name.startsWith("../"));
  if (stray !== undefined) {
    throw new WorkError(
      "bad-install",
      `it installs ${path.join(prefix, stray)}, which is outside ${prefix}`,
      {
        hint: "Give it an option that moves that file under ${prefix}.",
      },
    );
  }
  if (files.length === 0) {
    throw new WorkError("bad-install", "it installs nothing", {
      hint: "Its files must end up in ${destdir}${prefix}.",
    });
  }
  for (const name of files.filter((each) => DROPPED.test(each)))
    await rm(onDisk(path.join(top, name)));
  for (const name of files.filter((each) => /pkgconfig\/[^/]+\.pc$/.test(each))) {
    await makeRelocatable(path.join(top, name), prefix);
  }
  await layTree(top, tree, "copy");
}

/** pkg-config moves only those paths of a .pc file that are written in terms of its prefix. */
async function makeRelocatable(file: string, prefix: string): Promise<void> {
  const lines = nameOf(await readFile(onDisk(file))).split("\n");
  if (!lines.includes(`prefix=${prefix}`)) return;
  const moved = lines.map((line) => line.replaceAll(`=${prefix}/`, "=${prefix}/"));
  await writeFile(onDisk(file), bytesOf(moved.join("\n")));
}
