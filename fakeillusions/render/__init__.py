"""Shapes to pixels, for the window and for files alike."""
