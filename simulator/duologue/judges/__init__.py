"""Judges: the built-in classifier, and models that score rubrics."""

from duologue.judges.registry import judge_content, open_judge, read_draft

__all__ = ["judge_content", "open_judge", "read_draft"]
