import { execaSync } from "execa";

/** The host's LLVM, which has lit, FileCheck and the static libraries. */
export const hostLlvm =
  process.env.XTC_HOST_LLVM ?? execaSync("llvm-config-19", ["--prefix"]).stdout;
