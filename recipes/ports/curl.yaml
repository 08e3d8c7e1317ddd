# yaml-language-server: $schema=../../schemas/port.json
version: 1
description: Transfers files by HTTP, HTTPS, FTP and more

source:
  version: 7.88.1
  license: curl
  archives:
    - sha256: cdb38b72e36bc5d33d5b8810f8018ece1baa29a8f215b4495e495ded82bbf3c7
      root: curl-7.88.1
      mirrors: [https://curl.se/download/curl-7.88.1.tar.gz, apt-source:curl]

needs: [openssl, zlib]

build:
  system: autotools
  options: [--disable-static, --disable-manual, --with-openssl, --with-ca-fallback]

test:
  requires:
    perl: { purpose: runs the suite, program: [perl], apt: [perl] }
  run: |
    export OPENSSL_CONF=/dev/null
    seq 10000 >numbers
    $XTC_RUN ${ports}/bin/openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout key -out certificate
    $XTC_RUN ${ports}/bin/openssl s_server -accept 127.0.0.1:0 -naccept 1 -WWW -key key -cert certificate |
      while read -r word address; do
        [ "$word" != ACCEPT ] || $XTC_RUN ${ports}/bin/curl -sS --cacert certificate https://$address/numbers -o copy
      done
    cmp numbers copy
  suite:
    run: |
      # These are its first tests of HTTP, against its own server, which also runs on the target.
      ${host.make} -j ${jobs} -C tests/server
      cd tests
      srcdir=${source}/tests ${host.perl} -I${source}/tests ${source}/tests/runtests.pl -a -am -n 1 to 60
    passes: 60
