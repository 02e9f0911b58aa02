# shellcheck shell=bash
# shellcheck disable=SC2154
# The service's user and its data folder.

create_user() {
  local group
  id "$user" &>/dev/null ||
    run useradd --system --user-group --home-dir "$data" --shell /usr/sbin/nologin "$user"
  for group in video render input audio dialout gpio; do
    if ! getent group "$group" >/dev/null; then
      say "There is no $group group, so the game goes without its devices."
    elif [[ " $(id -nG "$user" 2>/dev/null) " != *" $group "* ]]; then
      run usermod --append --groups "$group" "$user"
    fi
  done
}

prepare_data_folder() {
  run install -d -m 755 "$data"
  run chown -R --no-dereference "$user:" "$data/"
  # Administrators may write here, and nowhere near the database.
  run as_service_user install -d -m 775 "$data/editions"
  run chgrp --no-dereference sudo "$data/editions"
}
