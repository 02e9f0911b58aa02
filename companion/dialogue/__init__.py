"""A turn's state machine: what to ask next, and what an answer leads to. Pure."""
