# shellcheck shell=bash
# The files that go outside /opt.

# Name in systemd/, mode, destination.
system_files=(
  "sorry-companion.service 644 /etc/systemd/system/sorry-companion.service"
  "sorry-companion-power-off.path 644 /etc/systemd/system/sorry-companion-power-off.path"
  "sorry-companion-power-off.service 644 /etc/systemd/system/sorry-companion-power-off.service"
  "70-sorry-companion.rules 644 /etc/udev/rules.d/70-sorry-companion.rules"
  "sudoers 440 /etc/sudoers.d/sorry-companion"
  "wrapper 755 /usr/local/bin/sorry-companion"
)

install_system_files() {
  local entry name mode destination
  for entry in "${system_files[@]}"; do
    read -r name mode destination <<<"$entry"
    cmp -s "$1/$name" "$destination" || run install -D -m "$mode" "$1/$name" "$destination"
  done
  reload_system_files
}

remove_system_files() {
  local entry
  for entry in "${system_files[@]}"; do run rm -f "${entry##* }"; done
  reload_system_files
}

reload_system_files() {
  systemd_is_running || return 0
  run systemctl daemon-reload
  { run udevadm control --reload &&
    run udevadm trigger --action=add --subsystem-match=backlight; } ||
    warn "udev did not reload; its rules apply from the next boot."
}
