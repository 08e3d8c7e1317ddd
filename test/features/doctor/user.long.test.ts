import { chmodSync, cpSync, existsSync, readdirSync, realpathSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { findProgram } from "../../../src/engine/requirements/find.js";
import { NEEDS_CONDA, noConda } from "../../support/conda.js";
import { scratch } from "../../support/scratch.js";
import { repository } from "../../support/xtc.js";

const NOBODY = "65534";

/** What apt has installed for xtc here, and apt's LLVM of any release. */
function installedByApt() {
  const within = (folder, pattern) =>
    readdirSync(folder).flatMap((name) => (pattern.test(name) ? path.join(folder, name) : []));
  const programs = within("/usr/bin", /^(qemu-mips.*|cmake|ninja|ccache|sudo)$/);
  return {
    programs,
    folders: [...within("/usr/lib", /^llvm-/), "/usr/mips-linux-gnu"].filter(existsSync),
  };
}

test.skipIf(noConda || process.getuid() !== 0)(
  `npm start works for a user with no rights, on a machine with none of the packages ${NEEDS_CONDA}, and root to hide them`,
  async () => {
    const home = scratch();
    chmodSync(home, 0o777);
    cpSync(repository, `${home}/xtc`, {
      recursive: true,
      verbatimSymlinks: true,
      filter: (file) => !file.endsWith("/.git"),
    });
    cpSync(realpathSync(findProgram("micromamba")), `${home}/bin/micromamba`);
    await execa("chown", ["-R", NOBODY, home]);

    const { programs, folders } = installedByApt();
    const hide = [
      ...folders.map((folder) => `mount -t tmpfs none ${folder}`),
      ...programs.map((file) => `mount --bind /dev/null ${file}`),
    ];
    const user = `setpriv --reuid=${NOBODY} --regid=${NOBODY} --clear-groups`;
    const work = `npm start && echo 'int main(void) { return 7; }' >seven.c &&
      eval "$(node dist/cli.js env irix-mips64)" && $CC seven.c -o seven && { $XTC_RUN seven; echo "status $?"; }`;
    const { all } = await execa(
      "unshare",
      ["--mount", "sh", "-ec", `${hide.join("\n")}\nexec ${user} sh -c "$0"`, work],
      {
        cwd: `${home}/xtc`,
        env: {
          HOME: home,
          PATH: `${home}/bin:${process.env.PATH}`,
          XTC_HOME: undefined,
          XDG_DATA_HOME: undefined,
          NODE_EXTRA_CA_CERTS: process.env.SSL_CERT_FILE,
        },
        all: true,
        reject: false,
      },
    );
    expect(all).toMatch(/qemu +\S+\/tools\/debian\/.*\d+ passed, 0 failed.*status 7$/s);
  },
);
