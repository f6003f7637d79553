"""The fairness check: what a board's pixels say, held against its claim."""
