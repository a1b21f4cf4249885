"""What a double click starts."""

import sys

from game.cli import main

if __name__ == "__main__":
    sys.exit(main())
