# shellcheck shell=bash
# shellcheck disable=SC2034
# Where the appliance lives, and how the installer talks and acts.

user=sorry-companion
unit=sorry-companion.service
prefix=/opt/sorry-companion
current=$prefix/current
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

# Prints yes or no. With nobody to ask, it is no.
ask() {
  local reply=
  if [ -t 0 ] && [ "$dry_run" = no ]; then read -r -p "$1 [y/N] " reply || true; fi
  if [[ $reply == [Yy]* ]]; then echo yes; else echo no; fi
}
