"""The rules that regions must meet: reading them, telling when they cannot be met, and checking a plan."""
