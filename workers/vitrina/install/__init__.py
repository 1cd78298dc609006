"""`vitrina install`: the local stack as a system service, behind Caddy, with nightly backups."""
