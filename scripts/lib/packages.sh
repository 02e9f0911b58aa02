# shellcheck shell=bash
# Debian packages and the virtual environment, for scripts/setup and systemd/install alike.

is_installed() { dpkg-query -W -f='${Status}' "$1" 2>/dev/null | grep -q 'ok installed'; }

is_pi_os() { [ -e /etc/rpi-issue ]; }

# Prints the packages in the given lists that are not installed, one a line.
missing_packages() {
  local package
  while read -r package; do
    # Debian 13 renamed some libraries with a t64 suffix.
    is_installed "$package" || is_installed "${package}t64" || echo "$package"
  done < <(grep -hv '^#' "$@")
  # Pi OS builds the GPIO library itself; PyPI has no wheel of it for Python 3.13.
  if is_pi_os && ! is_installed python3-lgpio; then echo python3-lgpio; fi
}

install_missing_packages() {
  local missing as_root=()
  mapfile -t missing < <(missing_packages "$@")
  [ ${#missing[@]} -gt 0 ] || return 0

  echo "Installing ${missing[*]}" >&2
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

create_venv() {
  local sees_lgpio=()
  ! is_pi_os || sees_lgpio=(--system-site-packages)
  python3 -m venv "${sees_lgpio[@]}" "$@"
}
