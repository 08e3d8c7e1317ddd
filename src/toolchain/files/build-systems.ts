import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { WorkError } from "../../base/errors.js";
import { replaceFile } from "../../base/files/durable.js";
import { shellQuote } from "../../base/process/shell.js";
import { areaPath } from "../../engine/store/layout.js";
import { installPrefix, type Recipe } from "../../recipe/recipe.js";
import { CMAKE_FILE, MESON_FILE, SITE_FILE, type Toolchain } from "../toolchain.js";
import type { GeneratedFile } from "./configuration.js";
import { fillTemplate } from "./templates.js";

/** What CMake, Meson, autoconf and pkg-config need to use a toolchain. */
export function buildSystemFiles(recipe: Recipe): GeneratedFile[] {
  const { triple, isa, cmake, meson, ports, autoconf } = recipe;
  const values = {
    triple,
    isa,
    system: cmake.system,
    processor: cmake.processor,
    mesonSystem: meson.system,
    cpuFamily: meson.cpuFamily,
    endian: meson.endian,
    libdir: ports.libdir,
    quotedPrefix: `"${installPrefix(recipe).replace(/["\\$]/g, "\\$&")}"`,
    answers: Object.entries(autoconf)
      .map(([name, value]) => `  test "\${${name}+set}" || ${name}=${shellQuote(String(value))}\n`)
      .join(""),
  };
  const file = (kind: "text" | "script", place: string, template: string): GeneratedFile => {
    return { kind, place, text: fillTemplate(template, values) };
  };
  return [
    file("text", CMAKE_FILE, "toolchain.cmake"),
    file("text", MESON_FILE, "meson.ini"),
    file("text", SITE_FILE, "config.site"),
    file("script", `bin/${triple}-pkg-config`, "pkg-config"),
    file("script", `bin/${triple}-run`, "run"),
  ];
}

/**
 * Before 1.3, Meson cannot name a tool relative to the cross file, so this copy has whole paths.
 */
export function writeMesonFile(
  { prefix }: Pick<Toolchain, "prefix">,
  to = areaPath("meson", `${path.basename(prefix)}.ini`),
): string {
  const own = path.join(prefix, MESON_FILE);
  if (!existsSync(own)) {
    throw new WorkError("damaged-toolchain", `${prefix} has no Meson cross file`, {
      hint: "Build it again.",
    });
  }
  // Meson takes a backslash literally, and has no escape for a quote.
  const text = readFileSync(own, "utf8")
    .replace(/^(#.*\n)+/, "")
    .replaceAll("'@DIRNAME@'", () => `'''${path.dirname(own)}'''`);
  if (existsSync(to) && readFileSync(to, "utf8") === text) return to;
  replaceFile(to, text);
  return to;
}
