"""Keeping a persona in character."""
