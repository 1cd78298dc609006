"""Times every call of the four APIs and every command, in a chain and in one ten times its size."""
