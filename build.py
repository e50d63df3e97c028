"""Build King Goldfish into a static site, serve it, or run every check. Needs Python 3.11+ and Node 20+."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 (this is the message that an older Python must reach)
    sys.exit("King Goldfish needs Python 3.11 or newer.")

from tooling.command import main

if __name__ == "__main__":
    sys.exit(main())
