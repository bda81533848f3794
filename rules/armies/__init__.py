"""Force lists as data, and checking rosters against them."""
