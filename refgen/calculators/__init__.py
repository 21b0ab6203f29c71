"""Turns each value into decision diagrams that a browser can walk. No language and no HTML.

One table of all situations would be far too large. So each step of a value's working has a small diagram (`steps`),
which branches on the reader's controls (`controls`) and on the outcomes of earlier diagrams. `plans` is the start.
"""
