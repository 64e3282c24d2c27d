"""Public draws: a race whose seed comes from a ticket and a round of the drand beacon."""
