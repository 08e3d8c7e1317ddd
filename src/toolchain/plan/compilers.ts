import type { Compiler } from "../../engine/launch/distcc.js";
import { CMAKE_LANGUAGES, LANGUAGES } from "../../engine/launch/launcher.js";
import { requirementIn, type Findings } from "../../engine/requirements/find.js";
import type { Component } from "../../recipe/recipe.js";
import { parseTemplate } from "../../recipe/template.js";
import { toolPath, type Toolchain } from "../toolchain.js";

/** The compilers of a native component that other machines can have too: those that it requires. */
export function nativeCompilers({ action }: Component, findings: Findings): Compiler[] {
  const options = action.kind === "cmake" ? action.options : {};
  return LANGUAGES.flatMap((language) => {
    const value = options[`CMAKE_${CMAKE_LANGUAGES[language]}_COMPILER`] ?? "";
    const [name = ""] = parseTemplate(value).names;
    const isWhole = value === `\${${name}}` && !name.endsWith(".root");
    const finding = isWhole ? findings.get(requirementIn(name) ?? "") : undefined;
    return finding?.path === undefined ? [] : [{ language, ...finding }];
  });
}

/** `key` is that of the toolchain's step. */
export function targetCompilers(
  toolchain: Pick<Toolchain, "prefix" | "triple">,
  key: string,
): Compiler[] {
  return LANGUAGES.map((language) => ({
    language,
    path: toolPath(toolchain, language),
    identity: key,
  }));
}
