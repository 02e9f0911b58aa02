"""Visits every screen, the hard ones above all."""

from tests.support.tour import bedtime, learning, looking_back, play, settings, starting, ways

_AREAS = (starting, learning, play, bedtime, looking_back, settings, ways)
VISITS = [visit for area in _AREAS for visit in area.VISITS]
