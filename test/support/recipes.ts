/** IRIX's three ABIs. */
export const recipes = ["irix-mips", "irix-mips64", "irix-mips64-n64"];

export const windowsRecipes = ["windows-x86_64", "windows-i686"];

/** Those that global-setup.ts builds. */
export const builtRecipes = [...recipes, ...windowsRecipes, "linux-mips64"];
