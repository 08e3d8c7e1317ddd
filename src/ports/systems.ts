import path from "node:path";
import type { Requirement } from "../recipe/schema.js";
import { program } from "../requirements/built-in.js";
import { writeMesonFile } from "../toolchain/build-systems.js";
import type { System } from "./schema.js";

/** What only ports need. */
export const PORT_REQUIREMENTS: Record<string, Requirement> = {
  make: program("make", "builds ports"),
  meson: program("meson", "configures ports"),
  "pkg-config": program("pkg-config", "tells ports about each other", "pkgconf"),
};

/** All that the commands of a build system depend on. They run in `build`. */
export interface Site {
  project: string;
  build: string;
  toolchain: string;
  triple: string;
  prefix: string;
  libdir: string;
  jobs: string;
  /** The jobs, and those of distcc's servers. */
  compiles: string;
  testing: boolean;
  host: (requirement: string) => string;
}

interface BuildSystem {
  uses: string[];
  configure?: (site: Site) => string[];
  /** Builds the targets that follow it, or else everything. It honours DESTDIR. */
  make?: (site: Site) => string[];
  test?: (site: Site) => string[];
}

// An emulator, or a machine of the 1990s, is many times slower than what time limits assume.
const SLOWNESS = 20;

const ninja = ({ host, compiles }: Site): string[] => [host("ninja"), "-j", compiles];
const make = ({ host, compiles }: Site): string[] => [host("make"), "-j", compiles];

export const systems: Record<System, BuildSystem> = {
  script: { uses: [] },
  cmake: {
    uses: ["cmake", "ninja"],
    configure: ({ host, project, prefix, libdir, testing }) => [
      ...[host("cmake"), "--no-warn-unused-cli", "-G", "Ninja", "-S", project, "-B", "."],
      "-DCMAKE_BUILD_TYPE=Release",
      `-DCMAKE_INSTALL_PREFIX=${prefix}`,
      `-DCMAKE_INSTALL_LIBDIR=${libdir}`,
      `-DBUILD_TESTING=${testing ? "ON" : "OFF"}`,
    ],
    make: ninja,
    test: ({ host, jobs }) => [
      path.join(path.dirname(host("cmake")), "ctest"),
      ...["--output-on-failure", "--no-tests=error", "-j", jobs],
    ],
  },
  meson: {
    uses: ["meson", "ninja", "pkg-config"],
    configure: ({ host, project, build, toolchain, prefix, libdir }) => [
      ...[host("meson"), "setup", ".", project, "--buildtype=release", "--wrap-mode=nodownload"],
      `--cross-file=${writeMesonFile({ prefix: toolchain }, `${build}.ini`)}`,
      `--prefix=${prefix}`,
      `--libdir=${libdir}`,
    ],
    make: ninja,
    test: ({ host, jobs }) => [
      ...[host("meson"), "test", "--print-errorlogs", `--num-processes=${jobs}`],
      `--timeout-multiplier=${SLOWNESS}`,
    ],
  },
  autotools: {
    uses: ["make", "pkg-config"],
    configure: ({ project, triple, prefix, libdir }) => [
      ...["/bin/sh", path.join(project, "configure"), `--host=${triple}`, `--prefix=${prefix}`],
      `--libdir=\${exec_prefix}/${libdir}`,
    ],
    make,
    test: ({ host, jobs }) => [host("make"), "-j", jobs, "check", "VERBOSE=1"],
  },
};
