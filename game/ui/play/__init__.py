"""What playing either game shares: the session, the menu, the coach and the ending."""
