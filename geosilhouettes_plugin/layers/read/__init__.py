"""From a feature source to plain columns and shapes."""
