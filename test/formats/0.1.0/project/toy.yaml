version: 1
description: A toolchain without a compiler
extends: parent.yaml
flags: { compile: [-g] }
symlinks: { link: a }
patches: { mine: [patches] }
components:
  part:
    for: host
    source: { from: toy, patches: [mine] }
    run: |
      cp a b ${out}
      echo ${colour} > ${out}/colour
