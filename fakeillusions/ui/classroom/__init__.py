"""The classroom's screens: the one place with prose."""
