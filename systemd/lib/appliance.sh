# shellcheck shell=bash
# shellcheck disable=SC2154
# Puts a version of the game in service, or the one before it back, or takes the game away.
# These share $release, the $previous one if there is any, and whether the game $was_running.

abandon_release() {
  if [ -n "$previous" ] && [ "$release" != "$previous" ]; then
    point_at_release "$previous"
    install_system_files "$previous/source/systemd"
    echo "$release" >"$refused"
  fi
  remove_unused_releases
  [ -e "$current" ] || die "The installation failed. Mend the error above and run it again."
  if [ "$was_running" = yes ]; then systemctl start "$unit" || true; fi
  die "The upgrade failed. The installed version is still in place."
}

# A game that was stopped may have no screen, so its failing to start says nothing of the version.
is_on_trial() {
  [[ -n $previous && $release != "$previous" ]] &&
    [[ $was_running == yes || -n ${SORRY_COMPANION_MUST_START:-} ]]
}

start_game() {
  systemd_is_running && ! boots_to_desktop || return 0
  if is_on_trial; then
    run systemctl restart "$unit" || { systemctl stop "$unit" || true; abandon_release; }
  elif [ "$was_running" = yes ]; then
    return 0
  elif systemctl --quiet is-active display-manager.service; then
    say "Reboot to start the game."
  elif runs_on_console; then
    # The game would take this screen and keyboard, and hang up on the installer.
    say "Reboot to start the game: sudo reboot"
  else
    run systemctl restart "$unit" ||
      warn "the game did not start, and will keep trying. See: sorry-companion doctor"
  fi
}

# Takes the package's digest, and the folder that has its systemd/.
deploy_appliance() {
  local source=$2
  release="$prefix/releases/$1-$(python_name 2>/dev/null || true)"
  # After a power cut, "current" may be a release that has yet to prove itself.
  previous="$(readlink "$last_good" || readlink "$current" || true)"
  was_running=no
  if systemd_is_running && systemctl --quiet is-active "$unit"; then was_running=yes; fi
  create_user
  prepare_data_folder
  if grep -qsxF "$release" "$refused"; then
    # dpkg asks again at every run of apt, until it is told that all is well.
    warn "this package's version did not work here, so the earlier one stays in use."
    release=$previous source=$previous/source
  elif [ "$release" -ef "$current" ]; then
    say "This version is already installed."
  else
    say "Building $release"
    trap abandon_release EXIT
    run build_release "$release"
    trap - EXIT
    [ -z "$previous" ] || run ln -sfn "$previous" "$last_good"
    run point_at_release "$release"
  fi
  install_system_files "$source/systemd"
  enable_unless_desktop
  start_game
  run remove_unused_releases
}

remove_appliance() {
  if [ -e "/etc/systemd/system/$unit" ]; then
    if systemd_is_running; then
      run systemctl stop "$unit"
      run systemctl stop sorry-companion-{power-off.path,login.path,stick.socket} || true
      run systemctl stop sorry-companion-{splash,trouble,voice}.service || true
    fi
    run systemctl --quiet disable "$unit"
    if systemd_is_running && ! systemctl --quiet is-active display-manager.service; then
      run systemctl start getty@tty1.service
    fi
  fi
  restore_desktop_boot
  restore_kernel_line
  remove_system_files
  run rm -rf "$quiet_declined" "$current" "$last_good" "$refused" "$prefix/releases" \
    /var/cache/sorry-companion
  [ ! -d "$prefix" ] || run rmdir --ignore-fail-on-non-empty "$prefix"
}
