"""Folders, safe writing, parsing and versions."""
