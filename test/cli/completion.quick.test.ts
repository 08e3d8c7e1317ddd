import { execa } from "execa";
import { expect, test } from "vitest";
import { scratch } from "../support/scratch.js";
import { cli, xtc } from "../support/xtc.js";

test.each([
  ["deb", "debug"],
  ["build irix-mips6", "irix-mips64-n64 irix-mips64"],
  ["port zlib --target linux-p", "linux-powerpc"],
  ["port -k zs", "zstd"],
  ["run --tr", "--trace"],
  ["run --host oc", "octane"],
  ["patch sa", "save"],
  ["new x --system me", "meson"],
  ["run he", ""],
])("bash completes xtc %s", async (line, wanted) => {
  const cwd = scratch({ "xtc.yaml": "hosts: { octane: { ssh: octane } }" });
  const { stdout: script } = await xtc(["completion", "bash"]);
  const trial = `xtc() { "$NODE" "$CLI" "$@"; }; ${script}
    COMP_WORDS=(xtc ${line}); COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); _xtc; echo "\${COMPREPLY[*]}"`;
  const { stdout } = await execa("bash", ["-c", trial], {
    cwd,
    env: { NODE: process.execPath, CLI: cli },
  });
  expect(stdout.split(" ").sort()).toEqual(wanted.split(" ").sort());
});
