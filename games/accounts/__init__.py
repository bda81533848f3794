"""Players, and how a request proves that it comes from one."""
