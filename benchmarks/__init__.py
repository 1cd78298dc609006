"""Measures the real stack against its targets: `make bench`."""
