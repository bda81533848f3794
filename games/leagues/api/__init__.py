"""The league calls of the HTTP API. Each docstring is that call's description in the schema."""
