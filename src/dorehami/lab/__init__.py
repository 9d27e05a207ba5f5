"""What can be learnt or made from an edition: simulations, odds, reports and printed sets."""
