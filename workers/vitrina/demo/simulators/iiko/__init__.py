"""A stand-in for iikoCloud."""
