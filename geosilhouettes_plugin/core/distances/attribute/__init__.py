"""Sums of attribute distances from units to regions, and the search for the nearest one."""
