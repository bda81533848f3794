"""Moving units, and setting them down."""
