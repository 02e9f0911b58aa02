"""What maintainers run: recording, training, pictures and benchmarks. None of it is shipped."""
