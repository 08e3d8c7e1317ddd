# A test reads this file, with the folder of the ports as its argument. It starts an X server that
# has no TCP port, and that ends with the test.
export HOME=$PWD XFILESEARCHPATH=$1/share/X11/%T/%N
rm -f display && mkfifo display
Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 800x600x24 3>display &
read -r number <display
export DISPLAY=:$number

# type_into TITLE PICTURE KEYS COMMAND...
# Starts a program, types into its window, and photographs that once it has stopped changing.
type_into() {
  local title=$1 picture=$2 keys=$3 window program
  shift 3
  "$@" &
  program=$!
  window=$(timeout 120 xdotool search --sync --onlyvisible --name "$title" | head -1)
  xdotool mousemove --window "$window" 200 80 windowfocus --sync "$window"
  photograph "$window" "$picture"
  xdotool type --delay 40 -- "${keys%$'\cs'}"
  [[ $keys != *$'\cs' ]] || xdotool key ctrl+s
  photograph "$window" "$picture"
  # xterm ignores SIGTERM on IRIX.
  kill -KILL "$program"
  wait "$program" || true
}

photograph() {
  : >"$2"
  until cmp -s "$2" "$2.earlier"; do
    cp "$2" "$2.earlier"
    sleep 2
    xwd -silent -id "$1" | xwdtopnm -quiet >"$2"
  done
}
