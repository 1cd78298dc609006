"""Pixels and storage. All of it runs in a child of the worker, which alone imports the codecs."""
