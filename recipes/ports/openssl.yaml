# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: TLS and cryptography

source:
  version: 3.0.20
  license: Apache-2.0
  archives:
    - sha256: c80a01dfc70ece4dc21168932c37739042d404d46ccc81a5986dd75314ecda6f
      root: openssl-3.0.20
      mirrors: [https://github.com/openssl/openssl/releases/download/openssl-3.0.20/openssl-3.0.20.tar.gz, apt-source:openssl]

requires:
  perl: { purpose: configures OpenSSL, program: [perl], apt: [perl] }

build:
  run: |
    ${host.perl} Configure irix-mips3-gcc --prefix=${prefix} --libdir=${libdir} no-tests
    ${host.make} -j ${jobs} build_sw
    ${host.make} install_sw DESTDIR=${destdir}

test:
  run: |
    export OPENSSL_CONF=${source}/apps/openssl.cnf
    seq 10000 >numbers
    $XTC_RUN ${ports}/bin/openssl dgst -sha512 -r numbers | sha512sum --check
    $XTC_RUN ${ports}/bin/openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key -out certificate
    $XTC_RUN ${ports}/bin/openssl verify -CAfile certificate certificate
    $XTC_RUN ${ports}/bin/openssl s_server -accept 127.0.0.1:0 -naccept 1 -rev -key key -cert certificate |
      while read -r word address; do
        [ "$word" != ACCEPT ] || printf 'hello\nCLOSE\n' | $XTC_RUN ${ports}/bin/openssl s_client -quiet -connect $address >reply
      done
    [ "$(cat reply)" = olleh ]
  suite:
    run: |
      $CC -O1 -I. -Iinclude -Iapps/include test/evp_test.c $(ls test/testutil/*.c | grep -v "/test_\(cleanup\|options\)") apps/lib/opt.c -lcrypto -o test/evp_test
      export SRCTOP=$PWD BLDTOP=$PWD PERL=${host.perl}
      # These recipes need no test program beyond that one.
      xtc-each '$PERL test/run_tests.pl test_$1' evp dgst ecparam enc genpkey kdf mac passwd pkcs7 pkcs8 pkeyutl rand_config req rsapss sid spkac verify
    passes: 17
