# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: libjpeg-turbo, which reads and writes JPEG images

source:
  version: 2.1.5
  license: IJG AND BSD-3-Clause AND Zlib
  licenseFiles: [LICENSE.md, README.ijg]
  archives:
    - sha256: 254f3642b04e309fee775123133c6464181addc150499561020312ec61c1bf7c
      root: libjpeg-turbo-2.1.5
      mirrors: [https://github.com/libjpeg-turbo/libjpeg-turbo/archive/refs/tags/2.1.5.tar.gz, apt-source:libjpeg-turbo]

build:
  system: cmake
  options: [-DENABLE_STATIC=OFF, -DWITH_SIMD=OFF, -DWITH_TURBOJPEG=OFF]
