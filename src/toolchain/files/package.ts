/** What a package has beyond its toolchain. */
export const README_FILE = "README.txt";
export const SBOM_FILE = "share/xtc/sbom.cdx.json";
