"""The ASGI servers. Each has `run(address, port, announce)`, false if it could not start."""
