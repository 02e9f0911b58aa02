"""The screens, grouped by what a family is doing."""
