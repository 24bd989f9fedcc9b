"""The studio: a local web app over the API."""
