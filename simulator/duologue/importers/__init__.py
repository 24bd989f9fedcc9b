"""Other people's transcripts and labels, recognised by their content."""
