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
  "$1/venv/bin/pip" install --quiet --no-cache-dir --disable-pip-version-check --prefer-binary \
    "$1/source${2:-}"
}

build_release() {
  rm -rf "$1"
  mkdir -p "$1/source"
  source_archive | tar -C "$1/source" --extract --touch
  create_venv "$1/venv"
  pip_install "$1"
  as_service_user "$1/venv/bin/python" -c 'import companion.app'
  as_service_user "$1/venv/bin/sorry-companion" editions --data-dir "$data" >/dev/null
}

add_voice() {
  { "$1/venv/bin/pip" show --quiet piper-tts 2>/dev/null || pip_install "$1" '[piper]'; } &&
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
