import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { execa } from "execa";
import { writeFiles } from "../../../support/scratch.js";
import { writeTools } from "./tools.js";

export const USER = "irix";
export const PASSWORD = "open sesame!";

// What SGI's own OpenSSH 3 has, and the lines of ~/.ssh/config that its owner would have written.
const oldAlgorithms = {
  KexAlgorithms: "diffie-hellman-group1-sha1",
  HostKeyAlgorithms: "ssh-rsa",
  Ciphers: "aes128-cbc",
  MACs: "hmac-sha1",
  PubkeyAcceptedAlgorithms: "ssh-rsa",
};

/**
 * Starts a real SSH server on loopback, with an account and a client home of its own.
 * `kind` is "legacy" (OpenSSH, old algorithms, tcsh), "openssh" (sh) or "dropbear" (tcsh).
 * None has SFTP. `sshd` adds to sshd_config, and `tools` to the remote PATH.
 */
export async function startSshServer({ kind = "legacy", tools = {}, sshd = {}, keys = [] } = {}) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), "xtc-ssh-")));
  const at = (name) => path.join(folder, name);
  const keyType = kind === "legacy" ? "rsa" : "ed25519";
  const hostKeys = [keyType, ...keys].map((type) => at(`host_${type}`));
  writeTools(at("bin"), tools);
  await writeAccount(at, kind === "openssh" ? "/bin/sh" : "/usr/bin/tcsh");
  fs.mkdirSync(at("client/.ssh"), { recursive: true });
  const userKey = await makeKey(at("client/.ssh/key"), keyType);
  writeFiles(folder, { "home/.ssh/authorized_keys": `${userKey}\n` });

  const settings = { ...(kind === "legacy" && oldAlgorithms), ...sshd };
  const daemon = await (kind === "dropbear" ? dropbear(at) : openssh(at, hostKeys, settings));
  const listener = await listen(daemon.command, {
    LD_PRELOAD: "libnss_wrapper.so",
    NSS_WRAPPER_PASSWD: at("passwd"),
    NSS_WRAPPER_GROUP: at("group"),
  });
  const { port } = listener;
  const consent = Object.entries(kind === "legacy" ? oldAlgorithms : {});
  const section = `  HostName 127.0.0.1\n  Port ${port}\n  User ${USER}\n  IdentityFile "${at("client/.ssh/key")}"\n`;
  const knownHosts = daemon.hostKeys.map((key) => `[127.0.0.1]:${port} ${key}\n`).join("");
  writeFiles(at("client/.ssh"), {
    config: `Host octane\n${section}${consent.map(([key, value]) => `  ${key} +${value}\n`).join("")}`,
    known_hosts: knownHosts,
  });
  return {
    ...listener,
    folder,
    home: at("home"),
    /** The lines that go under a Host line, and the contents of known_hosts. */
    section,
    knownHosts,
    env: clientEnvironment(at("client")),
    setTools: (extra) => writeTools(at("bin"), { ...tools, ...extra }),
    authorize: (key) => fs.appendFileSync(at("home/.ssh/authorized_keys"), `${key}\n`),
    async stop() {
      await listener.stop();
      fs.rmSync(folder, { recursive: true, force: true });
    },
  };
}

export function clientEnvironment(home) {
  return { HOME: home, XDG_CONFIG_HOME: path.join(home, ".config"), SSH_AUTH_SOCK: "" };
}

/** Returns the public key. RSA keys are short, because making a long one takes a second. */
export async function makeKey(file, type, passphrase = "", extra = []) {
  const bits = type === "rsa" ? ["-b", "1024"] : [];
  await execa("ssh-keygen", [
    "-q",
    "-t",
    type,
    ...bits,
    "-a1",
    "-N",
    passphrase,
    "-f",
    file,
    ...extra,
  ]);
  return fs.readFileSync(`${file}.pub`, "utf8").trim();
}

// The account exists only in these files, which nss_wrapper shows to the server.
async function writeAccount(at, shell) {
  const { stdout: hash } = await execa("perl", [
    "-e",
    "print crypt($ARGV[0], '$1$salt')",
    PASSWORD,
  ]);
  const [uid, gid] = [process.getuid(), process.getgid()];
  writeFiles(at("."), {
    passwd: `${USER}:${hash}:${uid}:${gid}::${at("home")}:${shell}\nsshd:*:65534:65534::/:/bin/false\n`,
    group: `${USER}:*:${gid}:\n`,
    "home/.cshrc": `echo "Welcome to IRIX"\n/bin/sh -c 'printf "stty: not a terminal" >&2'\nsetenv PATH '${at("bin")}'\n`,
  });
  for (const folder of ["home", "home/.ssh"]) {
    fs.mkdirSync(at(folder), { recursive: true });
    fs.chmodSync(at(folder), 0o700);
  }
}

async function openssh(at, files, settings) {
  const hostKeys = await Promise.all(files.map((file) => makeKey(file, file.split("_").at(-1))));
  const lines = Object.entries({
    ...{ StrictModes: "no", UsePAM: "no", PermitRootLogin: "yes", PermitUserRC: "no" },
    ...{ SetEnv: `"PATH=${at("bin")}"`, ...settings },
  }).map((pair) => pair.join(" "));
  const config = [...files.map((file) => `HostKey "${file}"`), ...lines, ""].join("\n");
  fs.writeFileSync(at("sshd_config"), config);
  // As root, sshd insists on this empty folder, which its service would have made.
  if (process.getuid() === 0) fs.mkdirSync("/run/sshd", { recursive: true });
  return { hostKeys, command: ["/usr/sbin/sshd", "-i", "-E", at("log"), "-f", at("sshd_config")] };
}

async function dropbear(at) {
  const { stdout } = await execa("dropbearkey", ["-t", "ed25519", "-f", at("host_key")]);
  return {
    hostKeys: [/^ssh-ed25519 \S+/m.exec(stdout)[0]],
    command: ["/usr/sbin/dropbear", "-i", "-m", "-r", at("host_key")],
  };
}

/** Does inetd's job, so that the port is free for certain and connections can be counted. */
async function listen([program, ...args], env) {
  const children = new Set();
  let count = 0;
  const server = createServer({ pauseOnConnect: true, noDelay: true }, (socket) => {
    count++;
    const child = spawn(program, args, { env, stdio: [socket, socket, "ignore"], detached: true });
    children.add(child);
    child.on("exit", () => children.delete(child));
    socket.destroy();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    port: server.address().port,
    connections: () => count,
    async stop() {
      server.close();
      await Promise.all([...children].map((child) => child.kill() && once(child, "exit")));
    },
  };
}
