#!/usr/bin/env bash
# compile.sh cc|c++ COMPILER ARGUMENT...
#
# Runs one compiler command, through ccache and distcc if the environment names them. It is the same
# command line either way, so a build that was started with them can be resumed without.
language=$1 compiler=$2
shift 2

# Huge pages for the compiler's heap, where glibc and the kernel have them.
export GLIBC_TUNABLES=glibc.malloc.hugetlb=1

[[ $XTC_CCACHE$XTC_DISTCC && " $* " == *" -c "* ]] || exec "$compiler" "$@"

# A precompiled header names its own folder, so it is never cached. In its place, ccache hashes the
# .sum file beside it.
if [[ " $* " == *" -x c++-header "* || " $* " == *" -x c-header "* ]]; then
  "$compiler" "$@" || exit
  arguments=()
  while (($#)); do
    case "$1 $2" in
      "-o "*) output=$2 && shift 2 ;;
      "-MF "* | "-MT "* | "-Xclang -emit-pch") shift 2 ;;
      "-MD "* | "-c "*) shift ;;
      *) arguments+=("$1") && shift ;;
    esac
  done
  set -o pipefail
  "$compiler" "${arguments[@]}" -E -P -dD | git hash-object --stdin >"$output.sum"
  exit
fi

if [[ $language == cc ]]; then alias=$XTC_ALIAS_CC; else alias=$XTC_ALIAS_CXX; fi
if [[ $alias ]]; then
  # A server gets the preprocessed text, and has no use for a precompiled header.
  arguments=()
  while (($#)); do
    case "$1 $2" in
      "-Xclang -include-pch") shift 4 ;;
      "-Xclang -include") arguments+=(-include "$4") && shift 4 ;;
      *) arguments+=("$1") && shift ;;
    esac
  done
  set -- "${arguments[@]}"
  export XTC_COMPILER=$compiler CCACHE_PREFIX=$XTC_DISTCC
  compiler=$alias
  [[ $XTC_CCACHE ]] || exec "$XTC_DISTCC" "$compiler" "$@"
fi
[[ $XTC_CCACHE ]] || exec "$compiler" "$@"

# ccache makes the paths relative.
exec "$XTC_CCACHE" "$compiler" "$@" -ffile-prefix-map=../source/=
