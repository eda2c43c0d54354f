#!/usr/bin/env python
"""Django's command line, for development. Users run `riichi-tutor`."""

import os
import sys

from tutor.cli import run_command

if __name__ == "__main__":
    if sys.argv[1:2] == ["runserver"]:
        os.environ.setdefault("RIICHI_TUTOR_DEBUG", "on")
    run_command(sys.argv)
