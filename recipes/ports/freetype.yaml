# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: Draws fonts

source:
  version: 2.12.1
  license: FTL OR GPL-2.0-or-later
  licenseFiles: [LICENSE.TXT, docs/FTL.TXT]
  archives:
    - sha256: 4766f20157cc4cf0cd292f80bf917f92d1c439b243ac3018debf6b9140c41a7f
      root: freetype-2.12.1
      mirrors: [https://download.savannah.gnu.org/releases/freetype/freetype-2.12.1.tar.xz]
    - sha256: 7dedb6b9adf331559daea614a83b8de42a753e685ec8e1c4bdb4529eb880b0d1
      root: freetype-2.12.1
      mirrors: [apt-source:freetype]

needs: [libpng, zlib]

build:
  system: cmake
  options: [-DBUILD_SHARED_LIBS=ON, -DFT_DISABLE_HARFBUZZ=ON, -DFT_DISABLE_BROTLI=ON, -DFT_DISABLE_BZIP2=ON]

test:
  inputs: { workload: freetype/workload.c }
  run: |
    $CC ${inputs.workload} $($PKG_CONFIG --cflags --libs freetype2) -o workload
    $XTC_RUN ./workload
