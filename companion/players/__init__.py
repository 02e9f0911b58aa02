"""The robots, and games between them."""

import os

# Read when numpy loads. The matrices are tiny, so a pool of BLAS threads would only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
