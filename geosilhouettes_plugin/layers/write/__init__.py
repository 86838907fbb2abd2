"""Writing layers. A run replaces only what the user named, only with a whole result, and never what it read."""
