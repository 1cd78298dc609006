"""The demo, and the simulators that it shares with the tests. The product never imports it."""
