import { readFileSync } from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { project, tarball, TARGET } from "../../support/project.js";

/** The `source` key of a port, and the archive that it names. */
export function sourceOf(files, name = "source.tar.gz") {
  const { bytes, root, sha256 } = tarball(files);
  const source = `source: ${JSON.stringify({ archives: [{ sha256, root, mirrors: [name] }] })}\n`;
  return { source, archive: { [name]: bytes } };
}

/** A port whose script runs in the folder that stands for the prefix. */
export function script(source, commands, more = "") {
  const run = `mkdir -p \${destdir}\${prefix}; cd \${destdir}\${prefix}; ${commands}`;
  return `${source}build: ${JSON.stringify({ run })}\n${more}`;
}

/** A project with a toolchain that has no compiler, and so builds at once. */
export function toyPorts(files) {
  const toy = project({ "toy.yaml": `${TARGET}prefix: /opt/toy\n`, ...files });
  const port = (args, options) => toy.run(["port", ...args, "--target", "toy.yaml"], options);
  return {
    ...toy,
    port,
    /** Builds a port, which must succeed. `ran` has the ports that were built. */
    async make(name, options) {
      const { exitCode, stdout: tree, stderr } = await port([name], options);
      expect(exitCode, stderr).toBe(0);
      const ran = [...stderr.matchAll(/\] port (\S+): done/g)].map(([, each]) => each);
      return { tree, ran, read: (file) => readFileSync(path.join(tree, file), "utf8") };
    },
    ports: async () => path.join((await toy.run(["path", "toy.yaml"])).stdout, "ports"),
  };
}
