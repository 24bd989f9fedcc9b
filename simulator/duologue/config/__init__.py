"""The settings that users write, as validated models."""
