// Tests make files that they expect to be denied, and containers run them as root.
import { execa } from "execa";

const WITHOUT_RIGHTS = ["setpriv", "--bounding-set=-all"];

/** A suite that finds itself to be root may also mount file systems, or leave tests out. */
const AS_NOBODY = ["unshare", "--map-user=65534", "--map-group=65534"];

const START_LOOPBACK = 'PATH=$PATH:/usr/sbin:/sbin ip link set lo up && exec "$@"';
const ON_LOOPBACK = ["unshare", "--map-root-user", "--net", "sh", "-c", START_LOOPBACK, "sh"];

/** The ways to take each from a command, best first. Each takes those before it too. */
const WAYS = {
  rights: [WITHOUT_RIGHTS],
  identity: [AS_NOBODY, WITHOUT_RIGHTS],
  network: [[...ON_LOOPBACK, ...AS_NOBODY], AS_NOBODY, WITHOUT_RIGHTS],
};

export type Loss = keyof typeof WAYS;

/** The words that go in front of a command, for the best way that this machine allows. */
export async function humbleWords(loss: Loss): Promise<string[]> {
  if (loss !== "network" && process.getuid?.() !== 0) return [];
  for (const words of WAYS[loss]) {
    if (!(await execa("env", [...words, "true"], { reject: false })).failed) return words;
  }
  return [];
}
