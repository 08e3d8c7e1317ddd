import { z } from "zod";
import { versionKey } from "../../formats/yaml/version.js";
import {
  identifier,
  localPath,
  name,
  requirement,
  scalar,
  source,
  text,
  texts,
} from "../../recipe/schema.js";

export const PORT_VERSION = 1;

export const SYSTEMS = ["cmake", "meson", "autotools", "script"] as const;

const needs = texts.optional().describe("Ports, by name or path, that are built first");
const inputs = z.record(identifier, localPath).optional().describe("Files and folders it reads");

const requires = z
  .record(name, requirement)
  .optional()
  .describe("What the build machine must have");

const build = z.strictObject({
  system: z.enum(SYSTEMS).optional().describe("By default script"),
  folder: text.optional().describe("The folder of the source that is the project"),
  prepare: text.optional().describe("A bash script that runs first, in the source"),
  options: texts.optional().describe("Arguments for cmake, meson setup or configure"),
  targets: texts.optional().describe("What Ninja or make builds, in place of install"),
  run: text.optional().describe("A bash script that builds, and installs under ${destdir}"),
  finish: text.optional().describe("A bash script that runs last, to complete ${destdir}"),
  direct: z.boolean().optional().describe("Lets the build start target programs by their names"),
  lto: z.enum(["full", "thin"]).optional().describe("Optimises each program and library whole"),
});

const tool = z.strictObject({
  source: source.optional().describe("By default the port's own, with its patches"),
  run: text.describe("A bash script that builds for this machine, and installs under ${out}"),
});

const knownFailures = z.strictObject({
  cause: text.min(1),
  tests: texts.describe("Names as the suite prints them; * stands for any text"),
});

const suite = z.strictObject({
  run: text.optional().describe("A bash script, by default ctest, meson test or make -k check"),
  passes: z.int().positive().optional().describe("The fewest tests that must pass; by default 1"),
  failures: z.array(knownFailures).optional().describe("The tests that may fail, and why"),
});

const test = z.strictObject({
  needs,
  requires,
  inputs,
  options: texts.optional().describe("More arguments for cmake, meson setup or configure"),
  run: text.optional().describe("A bash script, in place of ctest, meson test or make check"),
  suite: suite.optional().describe("The software's own tests, which are judged one by one"),
});

const settings = {
  vars: z.record(identifier, scalar).optional().describe("Values for ${name}"),
  patches: z.array(localPath).optional().describe("Patch files, and folders of *.patch"),
  needs,
  requires,
  inputs,
  tools: z
    .record(identifier, tool)
    .optional()
    .describe("What is built for the build machine first"),
  build: build.optional(),
  test: test.optional(),
};

const portSettings = z.strictObject(settings);

export const portFileSchema = z.strictObject({
  version: versionKey(PORT_VERSION),
  description: text.optional(),
  source: source.partial().extend({
    folder: localPath.optional().describe("A folder on this machine, in place of `archives`"),
    version: text.optional().describe("The release, in quotes if it looks like a number"),
    license: text.optional().describe("An SPDX expression"),
    licenseFiles: texts.optional().describe("By default COPYING, LICENSE and the like"),
    paths: texts.optional().describe("What to unpack or copy; by default all"),
  }),
  ...settings,
  targets: z
    .record(name, portSettings)
    .optional()
    .describe("Additions for a recipe of that name, and for those that extend it"),
});

export type PortFile = z.infer<typeof portFileSchema>;
export type PortKeys = z.infer<typeof portSettings>;
export type KnownFailures = z.infer<typeof knownFailures>;
export type System = (typeof SYSTEMS)[number];
