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
read -ra launch <<<"$CCACHE_PREFIX"
launch+=("$compiler")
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
  export XTC_COMPILER=$compiler
  compiler=$alias launch=("$XTC_DISTCC" "$alias")
fi

# ccache is asked only about a compile of one source file that lists every header that it reads. Its
# other way to know a result is the preprocessed text, which lacks the columns for a debugger.
arguments=() sources=0 lists= list= previous=
for argument; do
  case $argument in
    -MD | -MMD) lists=1 argument=-MD ;;
    -M | -MM | -Wp,* | @* | -save-temps*) sources=2 ;;
    -*) ;;
    *.c | *.cc | *.cpp | *.cxx | *.C | *.S) ((++sources)) ;;
  esac
  [[ $previous == -MF ]] && list=$argument
  arguments+=("$argument") previous=$argument
done
words=$*
[[ $XTC_CCACHE && $sources == 1 && ${#words} -lt 30000 && (! $lists || $list) ]] ||
  exec "${launch[@]}" "$@"
if [[ ! $lists ]]; then
  list=$CCACHE_BASEDIR/headers-$$.d
  trap 'rm -f "$list"' EXIT
  arguments+=(-MD -MF "$list")
fi

# ccache makes paths relative, to share results between folders. That would change __FILE__ and the
# debugging information, so what it runs is this command as it was given. The seed is only hashed,
# and tells apart the spellings that ccache takes for the same.
printf -v XTC_AS_GIVEN '%q ' "${launch[@]}" "${arguments[@]}"
export XTC_AS_GIVEN XTC_HEADER_LIST=$list PATH=${0%/*}:$PATH CCACHE_PREFIX=compile-as-given.sh
# ccache would hash the full path of a precompiled header's source, which the seed has in any case.
for ((at = 0; at < ${#arguments[@]}; at++)); do
  [[ "${arguments[*]:at:3}" == "-Xclang -include -Xclang" ]] &&
    arguments=("${arguments[@]:0:at}" "${arguments[@]:at+4}")
done
here=$(pwd -P) base=$(cd "$CCACHE_BASEDIR" && pwd -P)
"$XTC_CCACHE" "$compiler" "${arguments[@]}" "-frandom-seed=${here#"$base"} ${words//"$CCACHE_BASEDIR"/}"
