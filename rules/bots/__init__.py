"""Computer players. They answer the same prompts as people, from a seat's `View` alone."""
