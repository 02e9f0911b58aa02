# shellcheck shell=bash
# The files that go outside /opt.

# Name in systemd/, mode, destination.
system_files=(
  "sorry-companion.service 644 /etc/systemd/system/sorry-companion.service"
  "sorry-companion-power-off.path 644 /etc/systemd/system/sorry-companion-power-off.path"
  "sorry-companion-power-off.service 644 /etc/systemd/system/sorry-companion-power-off.service"
  "sorry-companion-login.path 644 /etc/systemd/system/sorry-companion-login.path"
  "sorry-companion-login.service 644 /etc/systemd/system/sorry-companion-login.service"
  "sorry-companion-stick.socket 644 /etc/systemd/system/sorry-companion-stick.socket"
  "sorry-companion-stick@.service 644 /etc/systemd/system/sorry-companion-stick@.service"
  "sorry-companion-splash.service 644 /etc/systemd/system/sorry-companion-splash.service"
  "sorry-companion-trouble.service 644 /etc/systemd/system/sorry-companion-trouble.service"
  "sorry-companion-voice.service 644 /etc/systemd/system/sorry-companion-voice.service"
  "no-login-prompt.conf 644 /etc/systemd/system/getty@tty1.service.d/sorry-companion.conf"
  "70-sorry-companion.rules 644 /etc/udev/rules.d/70-sorry-companion.rules"
  "sudoers 440 /etc/sudoers.d/sorry-companion"
  "wrapper 755 /usr/local/bin/sorry-companion"
)

# A power cut leaves the old file or the new. Nothing reads a name that ends in a tilde.
install_whole() {
  install -D -m "$1" "$2" "$3~"
  sync "$3~"
  mv "$3~" "$3"
}

install_system_files() {
  local entry name mode destination
  for entry in "${system_files[@]}"; do
    read -r name mode destination <<<"$entry"
    if [ ! -e "$1/$name" ]; then
      run rm -f "$destination" # going back to a release from before this file
    elif ! cmp -s "$1/$name" "$destination"; then
      run install_whole "$mode" "$1/$name" "$destination"
    fi
  done
  reload_system_files
}

remove_system_files() {
  local entry folder
  for entry in "${system_files[@]}"; do run rm -f "${entry##* }"; done
  # The second is from a prepared card.
  for folder in /etc/systemd/system/{getty@tty1,userconfig}.service.d; do
    [ -d "$folder" ] || continue
    run rm -f "$folder/sorry-companion.conf"
    run rmdir --ignore-fail-on-non-empty "$folder"
  done
  reload_system_files
}

reload_system_files() {
  systemd_is_running || return 0
  run systemctl daemon-reload
  { run udevadm control --reload &&
    run udevadm trigger --action=add --subsystem-match=backlight; } ||
    warn "udev did not reload; its rules apply from the next boot."
}
