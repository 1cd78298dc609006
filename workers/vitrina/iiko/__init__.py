"""Talking to iiko, and reshaping its replies without judging them."""
