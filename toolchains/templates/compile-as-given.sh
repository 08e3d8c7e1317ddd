#!/usr/bin/env bash
# ccache runs this in place of the compiler. It ignores its arguments, for those of compile.sh.
PATH=${PATH#*:}
eval "$XTC_AS_GIVEN" || exit

# ccache keeps the list of headers for builds in other folders, so its paths must be relative. It
# cannot make them so if they have a space.
up=.
until [[ $up -ef $CCACHE_BASEDIR || $up -ef / ]]; do up=$up/..; done
[[ $CCACHE_BASEDIR == *" "* && $up -ef $CCACHE_BASEDIR && -f $XTC_HEADER_LIST ]] || exit 0
list=$(<"$XTC_HEADER_LIST")
printf '%s\n' "${list//"${CCACHE_BASEDIR// /\\ }"/$up}" >"$XTC_HEADER_LIST"
