"""A run in a notebook: its frames, plots and HTML."""
