"""The measures, borders and chance, and the named tables that hold them."""
