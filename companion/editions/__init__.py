"""What a set of Sorry! is like: its model, its checks, its edits and the built-in ones."""
