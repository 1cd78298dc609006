"""The worker: takes a message, does the I/O, hands the result to one SQL function."""
