"""The ways of pointing and choosing. They all move one focus, and press what it is on."""
