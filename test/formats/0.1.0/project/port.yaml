version: 1
description: A port that installs two files
source:
  archives:
    - { sha256: "a694d86e10fb78f72b0fb53e7fea07f1b2838d29e70d4c380b299b1852913921", root: toy-1.0, mirrors: [toy.tar.gz] }
vars: { word: plain }
patches: [patches]
build:
  run: |
    mkdir -p ${destdir}${prefix}/share
    cp a ${destdir}${prefix}/share
    echo ${word} > ${destdir}${prefix}/share/word
targets:
  toy:
    vars: { word: toy }
