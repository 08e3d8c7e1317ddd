# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: GNU gzip 1.12

source:
  archives:
    - sha256: ce5e03e519f637e1f814011ace35c4f87b33c0bbabeec35baf5fbd3479e91956
      root: gzip-1.12
      mirrors: [apt-source:gzip]

build:
  system: autotools

test:
  run: |
    seq 100000 >numbers
    $XTC_RUN ${ports}/bin/gzip --keep numbers
    gzip -dc numbers.gz | cmp - numbers
    $XTC_RUN ${ports}/bin/gzip -dc numbers.gz | cmp - numbers
