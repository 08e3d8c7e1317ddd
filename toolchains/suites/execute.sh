# execute.sh FOLDER PROGRAM [ARG...]: runs a test's program on the host, with the files in FOLDER.
cd "$1" || exit
shift
for file in * .[!.]*; do
  [ -e "$file" ] && [ ! "$file" -ef "$1" ] && data="$data --with ./$file"
done
exec "$XTC_RUN" --timeout "$XTC_TEST_SECONDS" $data -- "$@"
