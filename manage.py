#!/usr/bin/env python
"""The same as `voidsite manage`."""

import sys

from voidsite.cli import main

if __name__ == "__main__":
    sys.exit(main(["manage", *sys.argv[1:]]))
