"""The companions under test: a model, a Python function, an HTTP API or a web page."""
