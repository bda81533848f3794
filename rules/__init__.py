"""The games themselves: plain Python, with no Django and no I/O but loading its own data."""
