# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: An XML parser

source:
  version: 2.5.0
  license: MIT
  archives:
    - sha256: ab00ee05c7067fd10a35c5d2a4922ebba746ddd50ff83b79c828da17bbdf1757
      root: libexpat-R_2_5_0
      mirrors: [https://github.com/libexpat/libexpat/archive/refs/tags/R_2_5_0.tar.gz, apt-source:expat]

build:
  system: cmake
  folder: expat
  options: [-DEXPAT_BUILD_DOCS=OFF, -DEXPAT_BUILD_EXAMPLES=OFF, -DEXPAT_BUILD_TESTS=OFF]

test:
  options: [-DEXPAT_BUILD_TESTS=ON]
  run: |
    echo '<a z="1" b="&#233;"><c/></a>' >good.xml
    mkdir canonical
    $XTC_RUN ${ports}/bin/xmlwf -d canonical good.xml
    [ "$(cat canonical/good.xml)" = '<a b="é" z="1"><c></c></a>' ]
  suite:
    passes: 2
