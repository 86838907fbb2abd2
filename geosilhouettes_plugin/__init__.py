"""Geosilhouettes: how well regions fit their data."""
