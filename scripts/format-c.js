// Runs clang-format, with the given options, on all of the project's C and C++.
import { $, glob, path } from "zx";

const cwd = path.resolve(import.meta.dirname, "..");
const files = await glob("**/*.{c,h,cpp}", { cwd, ignore: ["node_modules"] });
const { exitCode } = await $({
  cwd,
  stdio: "inherit",
  nothrow: true,
})`clang-format-19 ${process.argv.slice(2)} ${files}`;
process.exitCode = exitCode;
