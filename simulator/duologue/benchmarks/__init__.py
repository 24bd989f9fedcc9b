"""Published benchmarks: their prompt files, and their own ways of scoring."""
