"""The command that runs the simulators of `vitrina.demo.simulators`, and their Python client."""
