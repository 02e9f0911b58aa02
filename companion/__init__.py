"""An unofficial touchscreen companion for a real Sorry! board."""
