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

const build = z.strictObject({
  system: z.enum(SYSTEMS).optional().describe("By default script"),
  folder: text.optional().describe("The folder of the source that is the project"),
  prepare: text.optional().describe("A bash script that runs first, in the source"),
  options: texts.optional().describe("Arguments for cmake, meson setup or configure"),
  targets: texts.optional().describe("What Ninja or make builds, in place of install"),
  run: text.optional().describe("A bash script that builds, and installs under ${destdir}"),
});

const test = z.strictObject({
  needs,
  inputs,
  options: texts.optional().describe("More arguments for cmake, meson setup or configure"),
  run: text.optional().describe("A bash script, in place of ctest, meson test or make check"),
});

const settings = {
  vars: z.record(identifier, scalar).optional().describe("Values for ${name}"),
  patches: z.array(localPath).optional().describe("Patch files, and folders of *.patch"),
  needs,
  requires: z.record(name, requirement).optional().describe("What the build machine must have"),
  inputs,
  build: build.optional(),
  test: test.optional(),
};

const portSettings = z.strictObject(settings);

export const portFileSchema = z.strictObject({
  version: versionKey(PORT_VERSION),
  description: text.optional(),
  source: source.extend({
    version: text.optional().describe("The release, in quotes if it looks like a number"),
    license: text.optional().describe("An SPDX expression"),
    licenseFiles: texts.optional().describe("By default COPYING, LICENSE and the like"),
    paths: texts.optional().describe("What to unpack; by default all"),
  }),
  ...settings,
  targets: z
    .record(name, portSettings)
    .optional()
    .describe("Additions for a recipe of that name, and for those that extend it"),
});

export type PortFile = z.infer<typeof portFileSchema>;
export type PortKeys = z.infer<typeof portSettings>;
export type System = (typeof SYSTEMS)[number];
