import io
import sys

from measurements.command import main

if isinstance(sys.stdout, io.TextIOWrapper):
    sys.stdout.reconfigure(encoding="utf-8")  # a Windows code page has no minus sign
sys.exit(main(sys.argv[1:]))
