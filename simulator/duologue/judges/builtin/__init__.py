"""The offline judge: a small fine-tuned encoder, and the label guide's rules around it."""

from duologue.judges.builtin.judge import BuiltinJudge, open_builtin

__all__ = ["BuiltinJudge", "open_builtin"]
