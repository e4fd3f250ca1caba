"""Runs the kernels, which are shipped as one WebAssembly module."""
