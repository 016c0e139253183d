import sys

from measurements.command import main

sys.exit(main(sys.argv[1:]))
