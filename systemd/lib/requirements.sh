# shellcheck shell=bash
# What the installer checks before it changes anything.

require_root() {
  [ "$(id -u)" = 0 ] || die "The installer needs root: run it with sudo, or look first with --dry-run."
}

require_supported_system() {
  command -v dpkg >/dev/null || die "The installer needs Raspberry Pi OS or Debian."
  # Not uname: 32-bit Pi OS boots a 64-bit kernel.
  local architecture
  architecture="$(dpkg --print-architecture)"
  [[ $architecture == arm64 || $architecture == amd64 ]] ||
    die "Sorry Companion needs 64-bit Pi OS; this is $architecture, for which Kivy has no wheels."
  ! command -v python3 >/dev/null || require_packaged_python
}

require_packaged_python() {
  [[ $(python3 -V) == "Python 3.1"[13].* ]] ||
    die "The appliance needs Bookworm's Python 3.11 or Trixie's 3.13; this is $(python3 -V)."
}
