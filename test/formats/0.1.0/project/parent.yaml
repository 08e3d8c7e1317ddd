version: 1
abstract: true
triple: toy-none
abi: toy
isa: one
prefix: /opt/toy
vars: { colour: red }
sources:
  toy:
    version: "1.0"
    license: MIT
    archives:
      - { sha256: "a694d86e10fb78f72b0fb53e7fea07f1b2838d29e70d4c380b299b1852913921", root: toy-1.0, mirrors: [toy.tar.gz] }
