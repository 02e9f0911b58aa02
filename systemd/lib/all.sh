# shellcheck shell=bash
# What systemd/install and systemd/deploy both start with. They set $checkout.
# shellcheck disable=SC2154
umask 022
# The system's own Python, whichever venv the caller has active.
export PATH=/usr/local/sbin:/usr/sbin:/usr/bin:/sbin:/bin
source "$checkout/scripts/lib/packages.sh"
source "$checkout/systemd/lib/common.sh"
source "$checkout/systemd/lib/account.sh"
source "$checkout/systemd/lib/release.sh"
source "$checkout/systemd/lib/system-files.sh"
source "$checkout/systemd/lib/boot-target.sh"
source "$checkout/systemd/lib/quiet-boot.sh"
source "$checkout/systemd/lib/appliance.sh"
cd /
