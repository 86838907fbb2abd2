"""Costs of cheapest paths over the neighbour graph."""
