"""Personas answer questionnaires in character."""
