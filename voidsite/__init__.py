"""The project: settings, addresses, the `voidsite` command and the base templates."""
