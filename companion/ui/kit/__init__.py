"""What every screen is made of: the theme, layout boxes, a painter and touch targets."""
