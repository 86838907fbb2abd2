"""Whether the data knows these regions: chance, real borders and the best plan."""
