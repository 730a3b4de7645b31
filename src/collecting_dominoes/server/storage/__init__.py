"""Everything that is kept on disk, in one SQLite file."""
