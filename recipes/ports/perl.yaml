# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: Perl 5

source:
  version: 5.36.0
  license: Artistic-1.0-Perl OR GPL-1.0-or-later
  licenseFiles: [Artistic, Copying]
  archives:
    - sha256: 0f386dccbee8e26286404b2cca144e1005be65477979beb9b1ba272d4819bcf0
      root: perl-5.36.0
      mirrors: [https://www.cpan.org/src/5.0/perl-5.36.0.tar.xz, apt-source:perl]

tools:
  miniperl:
    run: |
      ./Configure -des -Dcc=${host.cc} -Doptimize=-O1
      ${host.make} -j ${jobs} miniperl
      cp miniperl ${out}

build:
  # Configure runs what it compiles, and the new perl installs itself. It would take the simulator's /proc/self/exe for IRIX's.
  direct: true
  run: |
    ./Configure -des -Dosname=irix -Dosvers=6.5 -Dhintfile=none -Darchname=mips-irix -Dmyuname=irix \
      -Dcc="$CC" -Dld="$CC" -Dar="$AR" -Dnm="$NM" -Dranlib="$RANLIB" -Uusenm -Doptimize=-O2 -Accflags=-D_GNU_SOURCE \
      -Dsysroot=${toolchain}/sysroot -Dlibs=-lm -Dlocincpth=' ' -Dloclibpth=' ' \
      -Dccdlflags=-Wl,-E -Dcccdlflags=-fPIC -Dlddlflags=-shared -Duse64bitint -Dusemymalloc=n -Ud_procselfexe \
      -Dprefix=${prefix} -Dinstallstyle=lib/perl5 -Dman1dir=none -Dman3dir=none \
      -Dmyhostname=localhost -Dmydomain=.invalid -Dcf_by=xtc -Dcf_time=0 -Dhostperl=${tools.miniperl}/miniperl
    ${host.make} -j ${jobs}
    ./perl -Ilib installperl --destdir=${destdir} --nopods
    # What it records of its own build names a folder that is different each time.
    sed -i "s|$TMPDIR|/build|g" ${destdir}${prefix}/lib/perl5/*/*/{Config.pm,Config_heavy.pl,CORE/config.h}

test:
  run: |
    $XTC_RUN ${ports}/bin/perl -I${ports}/lib/perl5/5.36.0 -MPOSIX -MData::Dumper -e 'exit !(floor(2.5) == 2)'
  suite:
    run: |
      # The whole suite would take hours. These are the tests of the core, of POSIX, and every 10th of t/op.
      cd t
      ln -sf ../perl perl
      xtc-each -j ${jobs} './perl TEST $1 2>&1 | awk "1; /no tests were run/ { s = 77 } /All tests succ/ { ok = 1 } END { exit s ? s : !ok }"' {base,cmd,comp,io}/*.t ../ext/{POSIX,Fcntl}/t/*.t $(ls op/*.t | awk 'NR % 10 == 0')
    passes: 117
