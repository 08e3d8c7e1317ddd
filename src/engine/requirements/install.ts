import { isatty } from "node:tty";
import { execa } from "execa";
import { WorkError } from "../../base/errors.js";
import { inform } from "../../base/events.js";
import { shellQuote } from "../../base/process/shell.js";

/** What provides a requirement, by package manager. */
export type Packages = Record<"apt" | "brew" | "conda", string[]>;

const APT_UPDATE = ["apt-get", "update"];
const APT_INSTALL = ["apt-get", "install", "--no-install-recommends"];

/** Whether this user is root, or may become root. One who has a terminal may know a password. */
export async function canUseApt(): Promise<boolean> {
  if (!(await hasApt())) return false;
  if (process.getuid?.() === 0) return true;
  const options = { reject: false, env: { LC_ALL: "C" } } as const;
  if (!(await execa("sudo", ["-n", "true"], options)).failed) return true;
  // To one who may use it, sudo says that a password is required. It tells anyone else that they may not.
  const { stderr = "" } = await execa("sudo", ["-n", "-v"], options);
  return isatty(0) && stderr.includes("password is required");
}

async function hasApt(): Promise<boolean> {
  return !(await execa("apt-get", ["--version"], { reject: false })).failed;
}

/** The commands, any one of which installs what it can of these. */
export async function installCommands(missing: readonly Packages[]): Promise<string[][]> {
  const command = (start: string[], manager: keyof Packages): string[][] => {
    const packages = new Set(missing.flatMap((each) => each[manager]));
    return packages.size > 0 ? [[...start, ...packages]] : [];
  };
  if (await hasApt()) {
    const first = addArchitectures(missing.flatMap(({ apt }) => apt));
    if (first.length === 0) return command(asRoot(APT_INSTALL), "apt");
    const script = [...first, APT_UPDATE, ...command(APT_INSTALL, "apt")]
      .map((words) => words.map(shellQuote).join(" "))
      .join(" && ");
    return [asRoot(["sh", "-c", script])];
  }
  return [
    ...command(["brew", "install"], "brew"),
    ...command(["conda", "install", "-c", "conda-forge"], "conda"),
  ];
}

export async function installWithApt(packages: string[], signal: AbortSignal): Promise<void> {
  const run = async (command: string[]): Promise<boolean> => {
    const [file = "", ...args] = asRoot(["env", "DEBIAN_FRONTEND=noninteractive", ...command]);
    inform(`$ ${asRoot(command).map(shellQuote).join(" ")}`);
    const result = await execa(file, args, { stdio: ["inherit", 2, 2], reject: false });
    signal.throwIfAborted();
    return !result.failed;
  };
  for (const command of addArchitectures(packages)) await run(command);
  await run(APT_UPDATE); // One dead repository fails this, and need not stop the rest.
  if (await run([...APT_INSTALL, "--yes", "--", ...packages])) return;
  throw new WorkError("install-failed", `apt could not install ${packages.join(", ")}`, {
    hint: "Its message is above. It needs a release that has these packages. `xtc doctor --user` does without apt.",
  });
}

/** apt finds a package such as wine32:i386 only once dpkg has been told of its architecture. */
function addArchitectures(packages: readonly string[]): string[][] {
  const architectures = new Set(packages.flatMap((name) => /^[^:=]+:(\w+)/.exec(name)?.[1] ?? []));
  return [...architectures].map((architecture) => ["dpkg", "--add-architecture", architecture]);
}

function asRoot(command: string[]): string[] {
  return process.getuid?.() === 0 ? command : ["sudo", ...command];
}
