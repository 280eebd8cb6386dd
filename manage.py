#!/usr/bin/env python
"""Django's management commands, on the same data folder as the `henshin` command."""

import os
import sys

from django.core.management import execute_from_command_line

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "henshin.settings")
    execute_from_command_line(sys.argv)
