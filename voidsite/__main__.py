import sys

from voidsite.cli import main

sys.exit(main())
