# shellcheck shell=bash
# shellcheck disable=SC2154
# A release is a copy of the source with its own venv. Each is built beside the one in use.

source_archive() {
  tar -C "$checkout" --create --sort=name --mtime=@0 --owner=0 --group=0 --numeric-owner \
    --mode='u=rwX,go=rX' --exclude=__pycache__ \
    pyproject.toml README.md companion hardware scripts systemd
}

# Named after all that goes into it, so that a second run finds nothing to build.
release_folder() {
  local digest
  digest="$({ source_archive; python3 -V 2>&1 || true; echo "$voice"; } | sha256sum)"
  echo "$prefix/releases/${digest:0:12}"
}

pip_install() {
  "$1/venv/bin/python" -m pip install --quiet --no-cache-dir --disable-pip-version-check \
    --prefer-binary --constraint "$1/source/systemd/constraints.txt" "$1/source${2:-}"
}

# Starting from the packages in use spares a Pi minutes, and its card some hundred megabytes. They
# are hard links, which is safe as pip replaces a file and never writes into one.
create_release_venv() {
  local packages
  packages="lib/$(python3 -c 'import sys; print("python%d.%d" % sys.version_info[:2])')/site-packages"
  if [ -d "$current/venv/$packages/pip" ] && grep -qsx "$voice" "$current/voice-wanted"; then
    create_venv --without-pip "$1/venv"
    cp --archive --link "$current/venv/$packages/." "$1/venv/$packages"
  else
    create_venv "$1/venv"
  fi
}

build_release() {
  rm -rf "$1"
  mkdir -p "$1/source"
  source_archive | tar -C "$1/source" --extract --touch
  create_release_venv "$1"
  pip_install "$1"
  as_service_user "$1/venv/bin/python" -c 'import companion.app'
  as_service_user "$1/venv/bin/sorry-companion" editions --data-dir "$data" >/dev/null
}

add_voice() {
  { "$1/venv/bin/python" -m pip show --quiet onnxruntime 2>/dev/null || pip_install "$1" '[voice]'; } &&
    as_service_user "$1/venv/bin/sorry-companion" download-voice --data-dir "$data"
}

# One rename, after the files have reached the card: a power cut leaves the old release or the new.
point_at_release() {
  sync --file-system "$1"
  ln -sfn "$1" "$current.next"
  mv -T "$current.next" "$current"
}

remove_unused_releases() {
  local folder
  for folder in "$prefix"/releases/*; do
    [ ! -d "$folder" ] || [ "$folder" -ef "$current" ] || rm -rf "$folder"
  done
}
