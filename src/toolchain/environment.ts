import path from "node:path";
import { CMAKE_FILE, type Toolchain } from "./toolchain.js";

const toolVariables = {
  CC: "cc",
  CXX: "c++",
  CPP: "cpp",
  LD: "ld",
  AR: "ar",
  RANLIB: "ranlib",
  NM: "nm",
  STRIP: "strip",
  OBJCOPY: "objcopy",
  OBJDUMP: "objdump",
  READELF: "readelf",
};

/** Tools are named without their folder, since makefiles split $CC at any space in a path. */
export function toolEnvironment({
  prefix,
  triple,
}: Pick<Toolchain, "prefix" | "triple">): Record<string, string> {
  const bin = path.join(prefix, "bin");
  const others = (process.env.PATH ?? "").split(path.delimiter).filter((each) => each !== bin);
  return {
    PATH: [bin, ...others].join(path.delimiter),
    ...Object.fromEntries(
      Object.entries(toolVariables).map(([name, tool]) => [name, `${triple}-${tool}`]),
    ),
    CMAKE_TOOLCHAIN_FILE: path.join(prefix, CMAKE_FILE),
  };
}
