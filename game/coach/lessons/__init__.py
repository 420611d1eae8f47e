"""Short lessons on prepared deals, played at the real table."""
