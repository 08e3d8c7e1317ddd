import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { builtToolchain } from "../../support/toolchains.js";
import { repository } from "../../support/xtc.js";
import { Image } from "./image.js";

const probe = path.join(repository, "recipes/probes/irix/moved-dsos");

export const abis = { o32: "irix-mips", n32: "irix-mips64", n64: "irix-mips64-n64" };

export const expectedOutput = `constructed\n${readFileSync(path.join(probe, "expected.txt"), "utf8")}`;

/**
 * Builds a good program with two libraries in `folder`. All three have one base address, so rld
 * must move the libraries. The program finds them in the current folder, by DT_RPATH.
 * The result writes a copy to a folder, with a breakage applied.
 */
export async function buildProgram(abi, folder) {
  mkdirSync(folder, { recursive: true });
  const cc = (...args) => execa(builtToolchain(abis[abi]).tool("cc"), args, { cwd: folder });
  const sources = ["main.c", "liba.c", "libb.c"].map((name) => path.join(probe, name));
  await cc("-c", ...sources, path.join(repository, "test/irix/agreement/extras.c"));

  const base = `-Wl,--image-base=${abi === "o32" ? "0x400000" : "0x10000000"}`;
  const commands = {
    libb: ["-shared", base, "-Wl,-soname,libb.so", "libb.o"],
    liba: ["-shared", base, "-Wl,-soname,liba.so,-rpath,/nowhere", "liba.o", "extras.o", "libb.so"],
    main: ["-Wl,-rpath,.", "main.o", "liba.so", "libb.so"],
  };
  const link = async (name, output, flags = []) => {
    await cc(...commands[name], ...flags, "-o", output);
    return readFileSync(path.join(folder, output));
  };
  const good = {};
  for (const name of Object.keys(commands)) good[name] = await link(name, fileName(name));

  return async (destination, { flags = {}, edit } = {}) => {
    mkdirSync(destination, { recursive: true });
    const files = {};
    for (const [name, bytes] of Object.entries(good)) {
      files[name] = new Image(flags[name] ? await link(name, "variant", flags[name]) : bytes);
    }
    edit?.(files);
    for (const [name, { bytes }] of Object.entries(files)) {
      writeFileSync(path.join(destination, fileName(name)), bytes, { mode: 0o755 });
    }
    return path.join(destination, "main");
  };
}

function fileName(name) {
  return name === "main" ? name : `${name}.so`;
}
