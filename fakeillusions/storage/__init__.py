"""Settings and progress on disk."""
