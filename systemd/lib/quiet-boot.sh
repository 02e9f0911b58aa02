# shellcheck shell=bash
# shellcheck disable=SC2154
# The kernel's command line: words that keep text off the screen, and taking them out again.

quiet_words=(console=tty3 quiet loglevel=0 logo.nologo systemd.show_status=false
  vt.global_cursor_default=0)
# One line for each change: the word put in, then any word that it replaced.
quiet_changes=$prefix/kernel-changes
quiet_declined=$prefix/boot-text-wanted
kernel_line=/boot/firmware/cmdline.txt

can_offer_quiet_boot() { [[ -e $kernel_line && ! -e $quiet_changes && ! -e $quiet_declined ]]; }

read_kernel_words() {
  # The firmware reads the first line only, and Windows may have left a carriage return on it.
  IFS=$' \t\r' read -ra words <"$kernel_line" || true
  [ ${#words[@]} -gt 0 ] || die "$kernel_line is empty, so it is left alone."
}

# One rename, as the Pi does not boot with half a line.
write_kernel_words() {
  { echo "$*"; tail -n +2 "$kernel_line"; } >"$kernel_line.new"
  sync "$kernel_line.new"
  mv "$kernel_line.new" "$kernel_line"
  sync --file-system "$kernel_line"
}

record_kernel_changes() {
  printf '%s\n' "$@" >>"$quiet_changes"
  sync "$quiet_changes"
}

# Prints where the last word that matches a pattern is, as that is the one the kernel heeds.
last_word_like() {
  local index
  for ((index = ${#words[@]} - 1; index >= 0; index--)); do
    # shellcheck disable=SC2053
    if [[ ${words[index]} == $1 ]]; then echo "$index" && return; fi
  done
}

make_boot_quiet() {
  local words word rival index changes=()
  [ -e "$kernel_line" ] || { warn "there is no $kernel_line, so boot messages stay."; return; }
  read_kernel_words
  for word in "${quiet_words[@]}"; do
    case "$word" in
      console=*) rival='console=tty[0-9]*' ;;
      *=*) rival="${word%%=*}=*" ;;
      *) rival=$word ;;
    esac
    index="$(last_word_like "$rival")"
    : "${index:=${#words[@]}}"
    [ "${words[index]:-}" = "$word" ] || changes+=("$word ${words[index]:-}")
    words[index]=$word
  done
  run rm -f "$quiet_declined"
  [ ${#changes[@]} -gt 0 ] || { run touch "$quiet_changes"; return; }
  say "Boot messages are hidden from the next boot. To see them: sudo systemd/install --text-boot"
  run record_kernel_changes "${changes[@]}"
  run write_kernel_words "${words[@]}"
}

# Whatever else has been changed in the line since then stays.
restore_kernel_line() {
  local words ours theirs index
  [ -e "$quiet_changes" ] || return 0
  if [ -s "$quiet_changes" ] && [ -e "$kernel_line" ]; then
    read_kernel_words
    while read -r ours theirs; do
      index="$(last_word_like "$ours")"
      [ -z "$index" ] || words=("${words[@]:0:index}" ${theirs:+"$theirs"} "${words[@]:index+1}")
    done <"$quiet_changes"
    say "Boot messages return at the next boot."
    run write_kernel_words "${words[@]}"
  fi
  run rm "$quiet_changes"
}
