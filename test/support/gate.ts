import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { project, TARGET, until } from "./project.js";

/**
 * A project whose one step writes half of its output, and the rest once the gate is open. `more`
 * adds keys to that component.
 */
export function gated({ more = "", files = {} } = {}) {
  const toy = project(files);
  const has = (name) => existsSync(path.join(toy.folder, name));
  toy.write({
    "toy.yaml": `${TARGET}vars: { here: ${JSON.stringify(toy.folder)} }
components:
  slow:
    ${more}
    run: |
      echo half > \${out}/x
      sleep 1000 & echo $! > \${here}/child
      echo ran >> \${here}/runs
      until [ -e \${here}/go ]; do sleep 0.1; done
      echo whole >> \${out}/x`,
  });
  return {
    ...toy,
    read: (name) => readFileSync(path.join(toy.folder, name), "utf8"),
    reached: () => until(() => has("runs")),
    open: () => toy.write({ go: "" }),
  };
}
