"""An order's way from the request through the till to the kitchen."""
