"""The menus that the simulator starts with, edits to them, and their two formats."""
