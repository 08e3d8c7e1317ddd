import path from "node:path";
import { CMakeBuild } from "../../engine/drivers/cmake.js";
import type { StepContext } from "../../engine/steps/context.js";
import { program } from "../../recipe/requirements.js";
import type { Requirement } from "../../recipe/schema.js";
import { writeMesonFile } from "../../toolchain/files/build-systems.js";
import type { System } from "./schema.js";

/** What only ports need. */
export const PORT_REQUIREMENTS: Record<string, Requirement> = {
  cc: program("cc", "compiles the tools that ports run here", "gcc"),
  make: program("make", "builds ports"),
  meson: program("meson", "configures ports"),
  "pkg-config": program("pkg-config", "tells ports about each other", "pkgconf"),
};

/** Where and for what a port is built. */
export interface BuildSite {
  project: string;
  /** The folder in which the commands run. */
  build: string;
  destdir: string;
  toolchain: string;
  triple: string;
  prefix: string;
  libdir: string;
  testing: boolean;
  /** This is told when Ninja starts, which can go on from wherever it was stopped. */
  onNinja?: ((pid: number) => void) | undefined;
}

/** One build system, set up for one port. */
export interface Driver {
  configure(options: readonly string[], env: NodeJS.ProcessEnv): Promise<void>;
  /** Builds the goals, or with none everything. It honours DESTDIR. */
  build(goals: readonly string[], env: NodeJS.ProcessEnv): Promise<void>;
  test(env: NodeJS.ProcessEnv): Promise<void>;
}

interface BuildSystem {
  uses: string[];
  /** The script that runs a project's tests, and goes on after a failure. */
  suite?: string;
  driver?: (site: BuildSite, context: StepContext) => Driver;
}

// An emulator, or a machine of the 1990s, is many times slower than what time limits assume.
const SLOWNESS = 20;

export const systems: Record<System, BuildSystem> = {
  script: { uses: [] },
  cmake: {
    uses: ["cmake", "ninja"],
    suite: "${host.cmake.root}/bin/ctest --output-on-failure -j ${jobs}",
    driver: cmakeDriver,
  },
  meson: {
    uses: ["meson", "ninja", "pkg-config"],
    suite: `\${host.meson} test --print-errorlogs --num-processes=\${jobs} -t ${SLOWNESS}`,
    driver: mesonDriver,
  },
  autotools: {
    uses: ["make", "pkg-config"],
    suite: "${host.make} -k -j ${jobs} check",
    driver: autotoolsDriver,
  },
};

function cmakeDriver(
  { project, build: cwd, prefix, libdir, testing, onNinja }: BuildSite,
  context: StepContext,
): Driver {
  const cmake = new CMakeBuild(context, project, cwd);
  const definitions = {
    CMAKE_BUILD_TYPE: "Release",
    CMAKE_INSTALL_PREFIX: prefix,
    // Without its type, CMake would make this absolute when a project declares it as a path.
    "CMAKE_INSTALL_LIBDIR:PATH": libdir,
    BUILD_TESTING: testing ? "ON" : "OFF",
  };
  return {
    configure: (options, env) => cmake.configure(definitions, options, { cwd, env }),
    build: (goals, env) =>
      cmake.build(goals, { cwd, env, remoteJobs: remoteJobs(context), onStart: onNinja }),
    test: (env) => cmake.test({ env }),
  };
}

function mesonDriver(site: BuildSite, context: StepContext): Driver {
  const { project, build, toolchain, prefix, libdir } = site;
  const meson = context.tool("meson");
  return commandDriver(site, context, {
    configure: [
      ...[meson, "setup", ".", project, "--buildtype=release", "--wrap-mode=nodownload"],
      `--cross-file=${writeMesonFile({ prefix: toolchain }, `${build}.ini`)}`,
      `--prefix=${prefix}`,
      `--libdir=${libdir}`,
    ],
    make: context.tool("ninja"),
    onMake: site.onNinja,
    test: [
      ...[meson, "test", "--print-errorlogs", `--num-processes=${context.jobs}`],
      `--timeout-multiplier=${SLOWNESS}`,
    ],
  });
}

function autotoolsDriver(site: BuildSite, context: StepContext): Driver {
  const { project, destdir, triple, prefix, libdir } = site;
  const make = context.tool("make");
  return commandDriver(site, context, {
    configure: [
      ...["/bin/sh", path.join(project, "configure"), `--host=${triple}`, `--prefix=${prefix}`],
      `--libdir=\${exec_prefix}/${libdir}`,
    ],
    make,
    // An assignment in a makefile beats the environment, and would install on the build machine.
    forGoals: [`DESTDIR=${destdir}`],
    test: [make, "-j", String(context.jobs), "check", "VERBOSE=1"],
  });
}

interface Commands {
  configure: string[];
  /** A program that takes -j and goals. */
  make: string;
  onMake?: BuildSite["onNinja"];
  /** Arguments that it gets with any goal. */
  forGoals?: string[];
  test: string[];
}

/** A driver that only runs commands. */
function commandDriver(
  { build: cwd }: BuildSite,
  context: StepContext,
  { configure, make, onMake, forGoals = [], test }: Commands,
): Driver {
  const { jobs } = context;
  const run = (
    status: string,
    wanted: number,
    command: string[],
    env: NodeJS.ProcessEnv,
    onStart?: Commands["onMake"],
  ): Promise<void> =>
    context.withJobs(wanted, () =>
      context.run(command, { cwd, env, onStart, status: () => status }),
    );
  return {
    configure: (options, env) => run("configuring", 1, [...configure, ...options], env),
    build: (goals, env) =>
      run(
        goals.length > 0 ? "installing" : "building",
        jobs,
        [
          make,
          "-j",
          String(jobs + remoteJobs(context)),
          ...goals,
          ...(goals.length > 0 ? forGoals : []),
        ],
        env,
        onMake,
      ),
    test: (env) => run("testing", jobs, test, env),
  };
}

function remoteJobs({ helpers }: StepContext): number {
  return helpers.distcc?.slots ?? 0;
}
