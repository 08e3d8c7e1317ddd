#!/usr/bin/env bash
# xtc-each [-j JOBS] [-t SECONDS] COMMAND TEST...
# Runs a bash command once for each test, whose name is its $1, and reports as automake does.
# Status 0 is a pass, and 77 a skip.
set -eu
jobs=1 seconds=600
while getopts j:t: option; do
  case $option in
  j) jobs=$OPTARG ;;
  t) seconds=$OPTARG ;;
  *) exit 2 ;;
  esac
done
shift $((OPTIND - 1))
command=$1
shift

run_one() {
  local seconds=$1 command=$2 name=$3 output status=0
  output=$(mktemp)
  timeout --kill-after=5 "$seconds" bash -c "$command" xtc-each "$name" </dev/null >"$output" 2>&1 || status=$?
  case $status in
  0) echo "PASS: $name" ;;
  77) echo "SKIP: $name" ;;
  *) printf 'FAIL: %s\n  | Its status is %s.\n%s\n' "$name" $status "$(tail -n 40 "$output" | sed 's/^/  | /')" ;;
  esac
  rm -f "$output"
  [ $status = 0 ] || [ $status = 77 ]
}

printf '%s\0' "$@" |
  xargs -0 -n 1 -P "$jobs" bash -c "$(declare -f run_one)"'; run_one "$@"' xtc-each "$seconds" "$command"
