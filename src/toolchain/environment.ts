import { existsSync } from "node:fs";
import path from "node:path";
import type { Recipe } from "../recipe/recipe.js";
import { selectionVariables } from "./shell.js";
import {
  CMAKE_FILE,
  libdirOf,
  MANIFEST_FILE,
  PORTS_FOLDER,
  SITE_FILE,
  type Toolchain,
} from "./toolchain.js";

type Variables = Record<string, string>;

const toolVariables = {
  CC: "cc",
  CXX: "c++",
  CPP: "cpp",
  AS: "as",
  LD: "ld",
  AR: "ar",
  RANLIB: "ranlib",
  NM: "nm",
  STRIP: "strip",
  OBJCOPY: "objcopy",
  OBJDUMP: "objdump",
  READELF: "readelf",
};

/** Tools are named without their folder, since makefiles split $CC at any space in a path. */
export function toolEnvironment({
  prefix,
  triple,
}: Pick<Toolchain, "prefix" | "triple">): Variables {
  const bin = path.join(prefix, "bin");
  const others = (process.env.PATH ?? "").split(path.delimiter).filter((each) => each !== bin);
  return {
    PATH: [bin, ...others].join(path.delimiter),
    ...Object.fromEntries(
      Object.entries(toolVariables).map(([name, tool]) => [name, `${triple}-${tool}`]),
    ),
    CMAKE_TOOLCHAIN_FILE: path.join(prefix, CMAKE_FILE),
  };
}

/** What makes configure a cross configure, and keeps this machine's .pc files out of it. */
export function configureEnvironment(
  toolchain: Pick<Toolchain, "prefix" | "triple" | "ports">,
): Variables {
  const { prefix, triple } = toolchain;
  return {
    host_alias: triple,
    CONFIG_SITE: path.join(prefix, SITE_FILE),
    PKG_CONFIG: `${triple}-pkg-config`,
    // These serve a makefile that calls pkg-config by that name.
    PKG_CONFIG_LIBDIR: path.join(prefix, PORTS_FOLDER, libdirOf(toolchain), "pkgconfig"),
    PKG_CONFIG_PATH: "",
    XTC_RUN: `${triple}-run`,
  };
}

/** All that `xtc env` exports. */
export function shellEnvironment(toolchain: Toolchain, { autoconf, flags }: Recipe): Variables {
  const { prefix, selection } = toolchain;
  // autoconf 2.70 and later split CONFIG_SITE at white space, so there the answers go directly.
  const answers = /\s/.test(prefix) ? Object.entries(autoconf) : [];
  return {
    ...toolEnvironment(toolchain),
    ...(existsSync(path.join(prefix, SITE_FILE)) && configureEnvironment(toolchain)),
    ...Object.fromEntries(answers.map(([name, value]) => [name, String(value)])),
    // ccache does not read clang's configuration, and would take this compiler for the plain one.
    ...(flags.finished.length > 0 && { CCACHE_EXTRAFILES: path.join(prefix, MANIFEST_FILE) }),
    ...selectionVariables(selection),
  };
}
