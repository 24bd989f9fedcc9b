"""What a run shows: its summary, its page, its exports and its review."""
