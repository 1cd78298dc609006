"""A stand-in for iikoCloud that the demo, tests and benchmarks run against."""
