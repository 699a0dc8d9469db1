"""`python -m coachwhip` is `whip`."""

import sys

from coachwhip.driver.launch import launch

launch(sys.argv[1:])
