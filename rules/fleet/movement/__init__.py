"""The Movement phase: courses, orders, ramming and disengaging."""
