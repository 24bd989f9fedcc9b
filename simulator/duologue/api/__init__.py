"""One thin module for each public function."""

import duologue.analysis.display  # noqa: F401 (what these functions return can show itself as HTML)
