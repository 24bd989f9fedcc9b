"""Judges: the built-in classifier, models that score rubrics, functions, and other packages'."""

from duologue.judges.registry import judge_content, open_judge, rubrics_for

__all__ = ["judge_content", "open_judge", "rubrics_for"]
