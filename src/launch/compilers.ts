import type { Component } from "../recipe/recipe.js";
import { parseTemplate } from "../recipe/template.js";
import { requirementIn, type Findings } from "../requirements/find.js";
import { toolPath, type Toolchain } from "../toolchain/toolchain.js";
import type { Compiler } from "./distcc.js";

export const CMAKE_LANGUAGES = { cc: "C", "c++": "CXX" } as const;
export const LANGUAGES = ["cc", "c++"] as const;

/** The compilers of a host component that other machines can have too: those that it requires. */
export function hostCompilers({ action }: Component, findings: Findings): Compiler[] {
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
