"""The trained evaluator of two-player cribbage. It puts its questions to the kernels."""
