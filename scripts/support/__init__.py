"""What the scripts share."""

import sys

if sys.hexversion < 0x03090000:
    sys.stderr.write("these scripts need Python 3.9 or later\n")
    sys.exit(2)
