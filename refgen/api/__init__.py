"""One file for each command. The command line calls these, and so does the Python API."""
