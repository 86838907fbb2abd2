"""The measures and borders of a plan, and the named tables that hold them."""
