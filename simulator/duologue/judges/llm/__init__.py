"""A judge made of chat models that score written rubrics."""
