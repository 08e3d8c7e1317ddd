import { chmod, copyFile } from "node:fs/promises";
import path from "node:path";
import { packageRoot } from "../../base/locations.js";
import { writeAlias, type Compiler } from "./distcc.js";
import type { Helpers } from "./helpers.js";

export interface Compiling {
  /**
   * Holds all that the compiler reads, but for the system's files. Its own name must not matter.
   */
  folder: string;
  /** Stands for a compiler that is laid out anew for each build. */
  identity?: string | undefined;
  /** The compilers that a distcc server may have too. */
  portable: Compiler[];
}

/** Puts the launcher in a folder, and returns its path. */
export async function placeLauncher(folder: string): Promise<string> {
  for (const name of ["compile.sh", "compile-as-given.sh"]) {
    await copyFile(path.join(packageRoot, "toolchains/templates", name), path.join(folder, name));
    await chmod(path.join(folder, name), 0o755);
  }
  return path.join(folder, "compile.sh");
}

/** What tells the launcher to use the helpers. */
export function launcherEnvironment(
  { ccache, distcc }: Helpers,
  compiling: Compiling,
): NodeJS.ProcessEnv {
  const aliases = (distcc ? compiling.portable : []).map((compiler): [string, string] => [
    compiler.language === "cc" ? "XTC_ALIAS_CC" : "XTC_ALIAS_CXX",
    writeAlias(compiler),
  ]);
  return {
    ...(ccache && ccacheEnvironment(ccache, compiling)),
    ...(aliases.length > 0 && { ...distcc?.environment, ...Object.fromEntries(aliases) }),
  };
}

function ccacheEnvironment(ccache: string, { folder, identity }: Compiling): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) =>
    /^(CCACHE_(?!NO(DIRECT|DEPEND|CPP2)$).*|HOME|XDG_(CACHE|CONFIG)_HOME)$/.test(name),
  );
  return {
    ...Object.fromEntries(inherited),
    XTC_CCACHE: ccache,
    CCACHE_BASEDIR: folder,
    CCACHE_COMPILERCHECK: identity === undefined ? "content" : `string:${identity}`,
    CCACHE_NOHASHDIR: "1",
    // A result is known by the bytes of all the files that were read for it.
    CCACHE_DIRECT: "1",
    CCACHE_DEPEND: "1",
    CCACHE_CPP2: "1",
    CCACHE_PCH_EXTSUM: "1",
    // Every file is new, and SOURCE_DATE_EPOCH fixes the time.
    CCACHE_SLOPPINESS: "include_file_ctime,include_file_mtime,pch_defines,time_macros",
  };
}

export const CMAKE_LANGUAGES = { cc: "C", "c++": "CXX" } as const;

export const LANGUAGES = ["cc", "c++"] as const;
