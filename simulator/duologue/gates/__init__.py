"""Decisions on a release: one run against limits, or against another run."""
