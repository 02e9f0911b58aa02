"""The files that a family may edit: the settings and their own editions."""
