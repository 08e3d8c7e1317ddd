import { patch, project, sources, tarball, TARGET } from "../../support/project.js";

/** The files of a recipe that has an input of each kind. */
export function toyFiles() {
  const source = tarball({ a: "1\n" });
  return {
    "toy.tgz": source.bytes,
    "toy.yaml": `${TARGET}${sources({ ...source, mirrors: ["toy.tgz"] })}
vars: { colour: red }
patches: { mine: [patches] }
requires: { helper: { purpose: helps, program: [cc] } }
symlinks: { link: a }
components:
  part:
    for: host
    source: { from: toy, patches: [mine] }
    requires: [helper]
    inputs: { extra: extra }
    run: |
      cp a \${inputs.extra}/* \${out}
      echo \${colour} > \${out}/colour
      \${host.helper} -x c - -o \${out}/program <<< 'int main(void) { return 0; }'
`,
    "patches/1.patch": patch("a", 1, 2),
    "extra/note": "note\n",
  };
}

export const toy = (files = toyFiles()) => ({ ...project(files), files });
