#!/usr/bin/env python3
from cometfall.cli import main

if __name__ == "__main__":
    main()
