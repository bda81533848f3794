"""What every app shares: refusals, limits, addresses and the base of the API."""
