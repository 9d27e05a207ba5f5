"""Streets, buildings, mortgages, Jail, the Speed Die and the house rules."""
