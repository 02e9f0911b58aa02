"""The screens about the machine itself: first boot, settings, the check-up and power."""
