#!/usr/bin/env bash
# copy.sh OUT FROM TO PACKAGE...
#
# Copies what installed Debian packages have under the folder FROM to OUT/sysroot/TO, with their
# licences. Going by the packages keeps out whatever else this machine has in that folder.
set -euo pipefail
out=$1 from=$2 to=$1/sysroot/$3
shift 3

mkdir -p "$to"
dpkg-query --listfiles "$@" | sed -n "s|^$from/||p" | sort -u |
  tar -c -C "$from" --no-recursion --dereference --hard-dereference --verbatim-files-from -T - |
  tar -x -C "$to" --no-same-owner

for package; do
  # Container images often leave out documentation.
  licence=/usr/share/doc/$package/copyright
  [[ ! -f $licence ]] || install -D -m 644 "$licence" "$out/share/licenses/$package/copyright"
done
