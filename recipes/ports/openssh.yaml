# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: An SSH client and server

source:
  version: 9.2p1
  license: SSH-OpenSSH
  archives:
    - sha256: 3f66dbf1655fb45f50e1c56da62ab01218c228807b21338d634ebcdf9d71cf46
      root: openssh-9.2p1
      mirrors: [https://cdn.openbsd.org/pub/OpenBSD/OpenSSH/portable/openssh-9.2p1.tar.gz, apt-source:openssh]

needs: [openssl, zlib]

build:
  system: autotools
  options: [--disable-strip, "--with-privsep-path=${prefix}/var/empty"]
  # Its makefile would install before it has built, if asked for both at once.
  run: |
    ${host.make} -j ${jobs}
    ${host.make} install-nokeys DESTDIR=${destdir}

test:
  run: |
    seq 10000 >numbers
    for type in rsa ed25519; do
      $XTC_RUN ${ports}/bin/ssh-keygen -q -t $type -N '' -f $type
      $XTC_RUN ${ports}/bin/ssh-keygen -Y sign -f $type -n file <numbers >signature
      $XTC_RUN ${ports}/bin/ssh-keygen -Y check-novalidate -n file -s signature <numbers
    done
    echo 'put numbers copy' | $XTC_RUN ${ports}/bin/sftp -b - -D ${ports}/libexec/sftp-server
    cmp numbers copy
  suite:
    run: |
      ${host.make} regress-prep
      ${host.make} -j ${jobs} regress-binaries regress-unit-binaries
      # The other scripts log in, which the user that runs a suite cannot do.
      xtc-each 'make t-exec LTESTS=$1' keygen-change keygen-convert keygen-knownhosts keygen-sshfp sftp-batch sftp-cmds sftp-glob sftp-perm scp cfgparse || true
      xtc-each 'make $1' file-tests || true
      # The tests of bitmap, sshbuf and sshkey each take over ten minutes.
      cd regress/unittests
      xtc-each -j ${jobs} '$1/test_$1 -d '${source}'/regress/unittests/$1/testdata' authopt conversion hostkeys match misc sshsig
    passes: 17
