"""Puzzles, boards, proofs and progression. None of it needs a window."""
