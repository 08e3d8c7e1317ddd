// The programs of the benchmark. Each script is bash, and runs in a copy of the sources, where each
// has a folder of its name. `run` starts the program as `program`, and prints what must agree.

const archive = (sha256, root, url, debian) => [
  { sha256, root, mirrors: [url, `apt-source:${debian}`] },
];

/** The sources that are no port's. */
export const ARCHIVES = {
  ogg: archive(
    "c4d91be36fc8e54deae7575241e03f4211eb102afb3fc0775fbbc1b740016705",
    "libogg-1.3.5",
    "https://downloads.xiph.org/releases/ogg/libogg-1.3.5.tar.xz",
    "libogg",
  ),
  vorbis: archive(
    "0e982409a9c3fc82ee06e08205b1355e5c6aa4c36bca58146ef399621b0ce5ab",
    "libvorbis-1.3.7",
    "https://downloads.xiph.org/releases/vorbis/libvorbis-1.3.7.tar.gz",
    "libvorbis",
  ),
};

export const PROGRAMS = [
  {
    name: "bzip2",
    sources: ["bzip2"],
    files: "bzip2/{blocksort,huffman,crctable,randtable,compress,decompress,bzlib,bzip2}.c",
    run: "program <bzip2/sample2.ref >packed; cat packed; program -d <packed",
  },
  {
    name: "zlib",
    sources: ["zlib"],
    files: "zlib/*.c zlib/test/minigzip.c",
    flags: "-Izlib -DHAVE_UNISTD_H",
    run: "cat zlib/*.[ch] | program >packed; cat packed; program -d <packed",
  },
  {
    name: "lua",
    sources: ["lua"],
    files: "$(ls lua/src/*.c | grep -v luac.c)",
    flags: "'-Dluai_makeseed(L)=0'",
    run: 'program "$INPUTS/work.lua"',
  },
  {
    name: "sqlite",
    sources: ["sqlite"],
    prepare: "sqlite/configure --disable-tcl && make sqlite3.c",
    files: "sqlite3.c sqlite/test/speedtest1.c",
    // GCC for Linux has another long double.
    flags: "-I. -DSQLITE_THREADSAFE=0 -DSQLITE_OMIT_LOAD_EXTENSION -DLONGDOUBLE_TYPE=double",
    run: "program --size 2 --verify --memdb | grep Hash",
  },
  {
    name: "jpeg",
    sources: ["libjpeg"],
    prepare:
      'cmake -S libjpeg -B made --toolchain "$TOOLCHAIN" -DWITH_SIMD=OFF -DWITH_ARITH_DEC=OFF -DWITH_ARITH_ENC=OFF',
    files: `$(ls libjpeg/j[cdfimqu]*.c | grep -vE 'ext|565|arith|stub|test|-tj') libjpeg/{jerror,jsimd_none}.c
      "$INPUTS/jpeg.c"`,
    flags: "-Imade -Ilibjpeg",
    run: "for image in libjpeg/testimages/testorig.jpg libjpeg/testimages/testimgint.jpg; do program <$image; done",
  },
  {
    name: "sha3",
    sources: ["sqlite"],
    files: "sqlite/tool/mksourceid.c",
    run: "cat sqlite/src/{btree,vdbe}.c | grep -v '^[FD] ' >manifest; program manifest | tail -c 65",
  },
  {
    name: "vorbis",
    sources: ["ogg", "vorbis"],
    prepare: `cmake -S ogg -B made --toolchain "$TOOLCHAIN"
      sed -i '/srand(/d' vorbis/examples/encoder_example.c`,
    files: `ogg/src/*.c $(ls vorbis/lib/*.c | grep -vE 'barkmel|psytune|tone|vorbisfile')
      vorbis/examples/encoder_example.c`,
    flags: "-Imade/include -Iogg/include -Ivorbis/include -Ivorbis/lib -Dalloca=__builtin_alloca",
    run: "head -c 120000 vorbis/lib/books/coupled/res_books_stereo.h | program",
  },
  {
    name: "expat",
    sources: ["expat"],
    prepare:
      'cmake -S "$(dirname "$(find expat -name expat_config.h.cmake)")" -B made --toolchain "$TOOLCHAIN"',
    files: "$(find expat -regex '.*/\\(xmlparse\\|xmlrole\\|xmltok\\|outline\\).c')",
    flags: "-Imade -I$(dirname $(find expat -name expat.h))",
    run: `{ echo '<all xmlns:x="urn:x">'
        seq 9000 | sed 's|.*|<item id="&" x:kind="k&"><!-- & --><name>é \\&amp; &</name><![CDATA[<&>]]></item>|'
        echo '</all>'; } | program`,
  },
  {
    name: "png",
    sources: ["libpng", "zlib"],
    prepare: "cp libpng/scripts/pnglibconf.h.prebuilt pnglibconf.h",
    files: "libpng/png*.c zlib/{adler32,crc32,deflate,inffast,inflate,inftrees,trees,zutil}.c",
    flags: "-I. -Izlib -DPNG_MIPS_MSA_OPT=0",
    run: "for image in libpng/contrib/pngsuite/basn{2c16,6a16,3p08}.png libpng/pngtest.png; do program --relaxed $image >/dev/null; cat pngout.png; done",
  },
  {
    name: "ninja",
    sources: ["ninja"],
    files: `$(ls ninja/src/*.cc | grep -vE 'test|bench|win32|browse|[.]in[.]')`,
    run: `{ echo 'rule cc'; echo ' command = cc $flags -c $in -o $out'
        for i in $(seq 3000); do echo "build out/$i.o: cc out/$((i / 2))/../$((i / 2)).o"; echo " flags = -D$i"; done
        echo 'build out/0.o: phony'; } >build.ninja
      program -t commands`,
  },
  {
    name: "fmt",
    sources: ["fmt"],
    files: 'fmt/src/format.cc "$INPUTS/format.cc"',
    flags: "-Ifmt/include",
    run: "program",
  },
];
