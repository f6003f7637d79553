"""Lessons, votes, measurements and worksheets, apart from the screens that show them."""
