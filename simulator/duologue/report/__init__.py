"""What a run shows: its summary, its page, its exports, and its comparison with another run."""

from duologue.report.build import summarise
from duologue.report.page import write_report
from duologue.report.summary import Summary

__all__ = ["Summary", "summarise", "write_report"]
