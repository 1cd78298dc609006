"""The local stack: PostgreSQL, PostgREST, nginx and the worker under one supervisor."""
