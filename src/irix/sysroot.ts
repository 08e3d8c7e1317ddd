import { WorkError } from "../base/errors.js";

/** Whether a tree has a file, by its path from the tree's root. */
export type Has = (file: string) => boolean;

export const HEADERS = "usr/include";

/** What a pull takes. The subfolders of the o32 folders hold unrelated data. */
export const PULLED_FOLDERS = [
  { folder: HEADERS, deep: true },
  { folder: "usr/lib32", deep: true },
  { folder: "lib32", deep: true },
  { folder: "usr/lib64", deep: true },
  { folder: "lib64", deep: true },
  { folder: "usr/lib", deep: false },
  { folder: "lib", deep: false },
  { folder: "usr/Motif-1.2", deep: true },
];

const ESSENTIAL_HEADERS = ["stdio.h", "standards.h", "sgidefs.h"];
const LINK_INPUTS = ["crt1.o", "crtn.o", "libc.so", "libm.so"];
const PRODUCTS =
  "Install irix_dev.sw.headers, dev.sw.lib and compiler_dev from the Development Libraries " +
  "and Development Foundation discs. The open sysroot needs none of them.";

/** Where the compiler driver looks for each ABI's libraries and start files. */
export const LIBRARY_FOLDERS: Record<string, string[]> = {
  o32: ["usr/lib", "lib"],
  n32: ["usr/lib32/mips3", "usr/lib32", "lib32"],
  n64: ["usr/lib64/mips3", "usr/lib64", "lib64"],
};

export function requireHeaders(has: Has, origin: string): void {
  const missing = ESSENTIAL_HEADERS.filter((name) => !has(`${HEADERS}/${name}`));
  if (missing.length === 0) return;
  const reason = `${HEADERS} lacks ${missing.join(", ")}`;
  throw new WorkError(
    "incomplete-sysroot",
    `${origin} has no IRIX development headers: ${reason}`,
    { hint: PRODUCTS },
  );
}

/** The ABIs that a tree can link programs for, and what it lacks for each of the others. */
export function surveyAbis(
  has: Has,
  origin: string,
): { abis: string[]; lacking: Record<string, string[]> } {
  const surveyed = Object.entries(LIBRARY_FOLDERS).map(([abi, folders]) => ({
    abi,
    lacks: LINK_INPUTS.filter((name) => !folders.some((folder) => has(`${folder}/${name}`))),
  }));
  const abis = surveyed.filter(({ lacks }) => lacks.length === 0).map(({ abi }) => abi);
  const others = surveyed.filter(({ lacks }) => lacks.length > 0);
  if (abis.length > 0) {
    return { abis, lacking: Object.fromEntries(others.map(({ abi, lacks }) => [abi, lacks])) };
  }
  const reasons = others.map(({ abi, lacks }) => `${abi} lacks ${lacks.join(", ")}`);
  throw new WorkError(
    "incomplete-sysroot",
    `${origin} has nothing to link with: ${reasons.join("; ")}`,
    {
      hint: PRODUCTS,
    },
  );
}
