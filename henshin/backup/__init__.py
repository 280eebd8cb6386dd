"""Backups of a whole site on SQLite, and restoring one to either database."""
