# shellcheck shell=bash
# shellcheck disable=SC2154
# The switch between desktop and console boot. KMSDRM cannot share the screen with a desktop.

switched_marker=$prefix/switched-from-desktop

# Lite may name graphical.target too, but has no display manager for it to start.
boots_to_desktop() {
  [ -e /etc/systemd/system/display-manager.service ] &&
    [ "$(systemctl get-default)" = graphical.target ]
}

switch_to_console_boot() {
  say "Switching to console boot. To go back: sudo systemd/install --desktop-boot"
  run install -D -m 644 /dev/null "$switched_marker"
  run systemctl --quiet set-default multi-user.target
}

restore_desktop_boot() {
  [ -e "$switched_marker" ] || return 0
  say "The desktop returns at the next boot."
  run systemctl --quiet set-default graphical.target
  run rm "$switched_marker"
}

enable_unless_desktop() {
  if boots_to_desktop; then
    run systemctl --quiet disable "$unit"
    say "The desktop stays, so the game will not start at boot. To change that:"
    say "  sudo $current/source/systemd/install --console-boot"
  else
    run systemctl --quiet enable "$unit"
  fi
}
