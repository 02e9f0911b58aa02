"""The tour's visits to the lessons."""

VISITS = []
