"""New personas and scenarios, drafted by a model or read from a spreadsheet."""
