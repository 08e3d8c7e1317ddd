// Each kind of host is one entry of HOST_KINDS. Its code is loaded only when it is used.
import path from "node:path";
import { z } from "zod";
import { UsageError } from "../base/errors.js";
import { expandHome } from "../base/files/paths.js";
import type { Host, HostContext } from "../hosts/host.js";
import type { SshSettings } from "../hosts/ssh/options.js";
import type { QemuIrixSettings } from "../irix/qemu-irix.js";
import { SIM, simHost } from "../irix/simulator.js";

const DEFAULT_START_SECONDS = 600;

/** A host that has been found by its name. Each kind adds its own settings. */
export interface HostSettings {
  kind: string;
  name: string;
}

/** A host as xtc.yaml states it. */
export interface HostEntry<Keys> {
  name: string;
  keys: Keys;
  /** The folder of the file, to which its paths are relative. */
  folder: string;
  /** Makes an error that names the line of one of the keys. */
  errorAt: (key: string, message: string, hint?: string) => UsageError;
}

interface HostKind<
  Settings extends HostSettings = HostSettings,
  Shape extends z.ZodRawShape = z.ZodRawShape,
> {
  /** A kind without this is built in, and its only host has the kind's name. */
  stated?: {
    /** Its keys in xtc.yaml. The one that has the kind's name makes a host one of this kind. */
    keys: Shape;
    /** This says, for each further key that must be there, what to give. */
    required?: Record<string, string>;
    settings(entry: HostEntry<z.infer<z.ZodObject<Shape>>>): Settings;
  };
  /** No host of xtc.yaml or ~/.ssh/config can take this name, so neither file is read for it. */
  isReserved?: boolean;
  open(settings: Settings, context: HostContext): Promise<Host>;
}

const text = z.string().min(1, "it is empty");
const word = z.union([z.string(), z.number()], { error: "give text" });
const command = z.array(word).min(1, "give a program, then its arguments");

const sshKeys = {
  ssh: text.describe("A Host of ~/.ssh/config, or [USER@]HOST[:PORT]"),
  workdir: text
    .regex(/^[^:;\n]*$/, "a library path cannot name a folder with : or ; in it")
    .optional()
    .describe("The remote folder under which each run gets its own"),
  launcher: command.optional().describe("Put in front of each remote program"),
  legacy: z.boolean().optional().describe("Allow SHA-1 key exchange, DSA and CBC"),
  start: command.optional().describe("An emulator to start, await and stop"),
  startTimeout: z.int().positive().optional().describe("Seconds to await it; default 600"),
};

const qemuIrixKeys = {
  "qemu-irix": text.describe("The emulator: a path, or a name on PATH"),
  root: text.describe("The IRIX file tree that holds rld and libc"),
};

export const HOST_KINDS: Record<string, HostKind> = {
  [SIM]: {
    isReserved: true,
    async open(_settings, context) {
      const { simulatorOf } = await import("./simulator.js");
      return simHost((toolchain) => simulatorOf(toolchain, context));
    },
  },
  "qemu-user": {
    open: async ({ name }) => (await import("../hosts/emulators/qemu-user.js")).qemuUserHost(name),
  },
  wine: {
    open: async ({ name }, { signal }) =>
      (await import("../hosts/emulators/wine.js")).wineHost(name, signal),
  },
  ssh: defineKind<SshSettings, typeof sshKeys>({
    stated: { keys: sshKeys, settings: sshSettings },
    async open(settings, { signal, shared }) {
      const joined = shared && (await (await import("./shared.js")).joinSshHost(settings, signal));
      return joined || (await import("./ssh.js")).openSshHost(settings, signal);
    },
  }),
  "qemu-irix": defineKind<QemuIrixSettings, typeof qemuIrixKeys>({
    stated: {
      keys: qemuIrixKeys,
      required: { root: "an IRIX tree" },
      settings: ({ name, keys, folder, errorAt }) => ({
        kind: "qemu-irix",
        name,
        emulator: programIn(folder, keys["qemu-irix"]),
        root: path.resolve(folder, expandHome(keys.root)),
        errorAt,
      }),
    },
    open: async (settings) => (await import("../irix/qemu-irix.js")).openQemuIrix(settings),
  }),
};

/** The schema checks a host's keys, and its settings name their kind, so each kind gets its own. */
function defineKind<Settings extends HostSettings, Shape extends z.ZodRawShape>(
  kind: HostKind<Settings, Shape>,
): HostKind {
  return kind;
}

export function isSsh(settings: HostSettings): settings is SshSettings {
  return settings.kind === "ssh";
}

export function sshSettings({
  name,
  keys,
  folder,
}: Omit<HostEntry<z.infer<z.ZodObject<typeof sshKeys>>>, "errorAt">): SshSettings {
  const [starter, ...args] = (keys.start ?? []).map(String);
  const seconds = keys.startTimeout ?? DEFAULT_START_SECONDS;
  return {
    kind: "ssh",
    name,
    address: keys.ssh,
    workdir: keys.workdir,
    launcher: (keys.launcher ?? []).map(String),
    legacy: keys.legacy ?? false,
    start: starter
      ? { command: [programIn(folder, starter), ...args], folder, seconds }
      : undefined,
  };
}

/** A bare name is left to PATH. */
function programIn(folder: string, file: string): string {
  return file.includes("/") ? path.resolve(folder, expandHome(file)) : file;
}
