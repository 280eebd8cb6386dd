"""Export and import. docs/export-format.md describes the file."""
