import path from "node:path";
import { execa } from "execa";
import { writeFiles } from "../../../support/scratch.js";

/** The variables under which this test's HOME is also the account's home, as it is for most users. */
export function asAccountHome() {
  const home = process.env.HOME;
  const [uid, gid] = [process.getuid(), process.getgid()];
  writeFiles(home, { passwd: `me:*:${uid}:${gid}::${home}:/bin/sh\n`, group: `me:*:${gid}:\n` });
  return {
    LD_PRELOAD: "libnss_wrapper.so",
    NSS_WRAPPER_PASSWD: path.join(home, "passwd"),
    NSS_WRAPPER_GROUP: path.join(home, "group"),
  };
}

/** Runs the real ssh on this test's HOME, with no terminal to ask at. */
export function ssh(args) {
  const env = { ...asAccountHome(), SSH_ASKPASS_REQUIRE: "never" };
  return execa("ssh", args, { env, stdin: "ignore", detached: true, reject: false });
}
