import { execaSync } from "execa";
import { scratch } from "../../../support/scratch.js";
import { builtSimulator } from "../../../support/toolchains.js";
import { useOctane } from "./client.js";

/** Makes `octane` the server, with the n32 simulator as its launcher. Returns its work folder. */
export function useSimulatedOctane(server, { host, ...options } = {}) {
  const qemu = execaSync("sh", ["-c", "command -v qemu-mipsn32"]).stdout;
  const launcher = ["/usr/bin/env", `IRIX_SIM_QEMU=${qemu}`, builtSimulator("irix-mips64")];
  const workdir = scratch();
  useOctane(server, { ...options, host: { legacy: true, launcher, workdir, ...host } });
  return workdir;
}
