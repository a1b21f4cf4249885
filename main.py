"""What a double click starts."""

import sys

try:
    from game.cli import main
except KeyboardInterrupt:  # too early for the command's own handler
    sys.exit(130)

if __name__ == "__main__":
    sys.exit(main())
