"""The benchmark: `make bench`. docs/performance.md has its method and its results."""
