"""Vitrina: the I/O around a menu back end whose logic lives in PostgreSQL."""
