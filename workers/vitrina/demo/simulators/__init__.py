"""Stand-ins for the outside services, all served by one application."""
