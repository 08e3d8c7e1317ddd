# Ends all that a command has started, once xtc closes this script's input or dies.
#
# The command leads a session of its own, and writes its id to that input before it starts.
read -r leader || exit 0
read -r nothing

# Ninja and shells with job control give their children process groups of their own.
members() {
  if [ -d /proc/self ]; then
    grep -lsE "\) [^Z] [0-9]+ [0-9]+ $leader [^)]*\$" /proc/[0-9]*/stat | cut -d/ -f3
  else
    pgrep -g "$leader"
  fi
}

# They get five seconds to stop, and as long again to die.
tenths=0
while left=$(members); [ -n "$left" ] && [ $tenths -lt 100 ]; do
  if [ $tenths -eq 0 ]; then
    kill -TERM $left
    kill -CONT $left
  elif [ $tenths -ge 50 ]; then
    kill -KILL $left
  fi
  tenths=$((tenths + 1))
  sleep 0.1
done
