# shellcheck shell=bash
# shellcheck disable=SC2034
# Where the appliance lives, and how the installer talks and acts.

user=sorry-companion
unit=sorry-companion.service
prefix=/opt/sorry-companion
current=$prefix/current
# While a new release is on trial, a link to the one before it.
last_good=$prefix/last-good
# Names the package's release, if it failed that trial.
refused=$prefix/refused
# What the package holds.
payload=/usr/lib/sorry-companion
data=/var/lib/sorry-companion
dry_run=no

say() { echo "$*"; }
warn() { echo "Warning: $*" >&2; }
die() { echo "$*" >&2; exit 1; }

# Every change to the system goes through here, which is what makes a dry run dry.
run() {
  if [ "$dry_run" = yes ]; then echo "  would run: $*"; else "$@"; fi
}

as_service_user() { (cd / && runuser -u "$user" -- "$@"); }

systemd_is_running() { [ -d /run/systemd/system ] && ! systemd-detect-virt --quiet --chroot; }

# Whether this was typed at the Pi's own keyboard. sudo gives its command a terminal of its own,
# so the shells above it are asked too.
runs_on_console() {
  local process=$$ stat fields
  while ((process > 1)) && read -r stat <"/proc/$process/stat"; do
    read -ra fields <<<"${stat##*) }"
    # The virtual consoles have major number 4, and minors below 64.
    ((fields[4] >> 6 != 16)) || return 0
    process=${fields[1]}
  done
  return 1
}

# Prints yes or no. With nobody to ask, it is no.
ask() {
  local reply=
  if [ -t 0 ] && [ "$dry_run" = no ]; then read -r -p "$1 [y/N] " reply || true; fi
  if [[ $reply == [Yy]* ]]; then echo yes; else echo no; fi
}
