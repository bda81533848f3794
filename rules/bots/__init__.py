"""Computer players. They answer the same prompts as people."""
