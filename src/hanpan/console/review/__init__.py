"""`hanpan review`: the report, its files, and practice."""
