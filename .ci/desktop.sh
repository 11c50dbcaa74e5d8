# shellcheck shell=bash
# A desktop under Xvfb with an empty home, and the means to drive the editor on it.

home=$(mktemp -d)
started=()
leave_desktop() {
  kill "${started[@]}" 2>/dev/null || true
  rm -rf "$home" 2>/dev/null || true
}
trap leave_desktop EXIT
export XDG_CONFIG_HOME=$home/config XDG_DATA_HOME=$home/data KEYMAZE_LANGUAGE=en
unset WAYLAND_DISPLAY

eventually() {
  for _ in $(seq 600); do
    if "$@" >/dev/null 2>&1; then return; fi
    sleep 0.1
  done
  echo "$0: gave up waiting for: $*" >&2
  exit 1
}

find_window() {
  xdotool search --onlyvisible --name "$1"
}

has_title() {
  find_window "^$1 - keymaze\$"
}

# Waits for the window with this name, and gives it the keyboard.
turn_to() {
  eventually find_window "$1"
  window=$(find_window "$1" | head -n 1)
  xdotool windowactivate --sync "$window"
  sleep 1
}

press() {
  for key in "$@"; do
    xdotool key "$key"
    sleep 0.4
  done
}

# Runs a command, and waits for the editor to show this title.
open_editor() {
  "${@:2}" &
  editor=$!
  started+=("$editor")
  turn_to "^$1 - keymaze\$"
}

# Opens a program as a new user would see it, but with this theme and a size such as 800x600.
open_afresh() {
  rm -rf "$XDG_DATA_HOME"
  mkdir -p "$XDG_CONFIG_HOME/keymaze"
  echo "(theme: $2, window_size: (${3/x/, }), window_position: Some((0, 0)))" \
    >"$XDG_CONFIG_HOME/keymaze/settings.ron"
  xdotool mousemove 1399 899
  # With no session bus there is no file dialog, so the editor asks for a typed path.
  open_editor '.*' env DBUS_SESSION_BUS_ADDRESS=disabled: "$1"
}

# Runs the first command that the editor's command list finds.
run() {
  press ctrl+k
  xdotool type --delay 10 "$1"
  press Return
}

point() {
  xdotool mousemove --window "$window" "$1" "$2"
}

click_middle_cell() {
  xdotool mousemove --window "$window" 604 412 sleep 0.4 click 1
}

Xvfb -displayfd 3 -screen 0 1400x900x24 3>"$home/display" 2>/dev/null &
started+=("$!")
eventually test -s "$home/display"
DISPLAY=:$(cat "$home/display")
export DISPLAY
openbox >/dev/null 2>&1 &
started+=("$!")
eventually wmctrl -m

printf '3 3 9\n...\n@.^\n...\n' >"$home/level.txt"
