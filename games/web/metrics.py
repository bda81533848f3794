"""This process's figures, for /metrics."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3)

SOCKETS = Gauge("voidsite_sockets", "Open websockets")
ROWS = Counter("voidsite_rows", "Rows committed to games' logs")
COMMITS = Histogram("voidsite_commit_seconds", "Time to commit a batch of rows", buckets=_SECONDS)
REQUESTS = Histogram("voidsite_request_seconds", "HTTP requests", ["status"], buckets=_SECONDS)
LAG = Histogram("voidsite_lag_seconds", "How late the event loop runs a timer", buckets=_SECONDS)
FAULTS = Counter("voidsite_faults", "Errors written to the log")
RELAY = Gauge("voidsite_relay_up", "1 while Redis carries hints between processes")
