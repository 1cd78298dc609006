"""Turns people's files into cells, and cells into files. The database judges the cells."""
