# shellcheck shell=bash
# shellcheck disable=SC2154
# A release is a copy of the package's scripts and units, with a venv made from its wheels. Each is
# built beside the one in use, where dpkg does not reach, so that there is always one to go back to.

python_name() { python3 -c 'import sys; print("python%d.%d" % sys.version_info[:2])'; }

pip_install() {
  "$1/venv/bin/python" -m pip install --quiet --no-cache-dir --disable-pip-version-check \
    --no-index --find-links "$payload/wheels" --no-deps "${@:2}"
}

# Starting from the packages in use spares a Pi minutes, and its card some hundred megabytes. They
# are hard links, which is safe as pip replaces a file and never writes into one.
create_release_venv() {
  local packages pins=source/systemd/constraints.txt
  packages="venv/lib/$(python_name)/site-packages"
  if [ -d "$current/$packages/pip" ] && cmp -s "$current/$pins" "$1/$pins"; then
    create_venv --without-pip "$1/venv"
    cp --archive --link "$current/$packages/." "$1/$packages"
  else
    create_venv "$1/venv"
  fi
}

build_release() {
  rm -rf "$1"
  mkdir -p "$1"
  cp -r "$payload/source" "$1/"
  [ ! -e "$current/voice-wanted" ] || cp "$current/voice-wanted" "$1/"
  create_release_venv "$1"
  pip_install "$1" --requirement "$1/source/systemd/constraints.txt"
  pip_install "$1" --force-reinstall "$payload"/wheels/sorry_companion-*.whl
  as_service_user "$1/venv/bin/python" -c 'import companion.app'
  as_service_user "$1/venv/bin/sorry-companion" editions --data-dir "$data" >/dev/null
}

# One rename, after the files have reached the card: a power cut leaves the old release or the new.
point_at_release() {
  sync --file-system "$1"
  ln -sfn "$1" "$current.next"
  mv -T "$current.next" "$current"
}

remove_unused_releases() {
  local folder
  rm -f "$last_good"
  [ ! -d "$prefix" ] || sync --file-system "$prefix"
  for folder in "$prefix"/releases/*; do
    [ ! -d "$folder" ] || [ "$folder" -ef "$current" ] || rm -rf "$folder"
  done
}
