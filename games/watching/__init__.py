"""Finding, watching and replaying games. Nothing here changes one."""
