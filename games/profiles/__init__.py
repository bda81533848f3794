"""People's pages, their history and their own data."""
