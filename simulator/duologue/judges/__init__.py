"""Judges: the built-in classifier, models that score rubrics, functions, and other packages'."""
