"""Fan-out to sockets in this process. It knows no models."""
