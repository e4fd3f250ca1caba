"""The engine's inner loops. numba compiles them: to WebAssembly to play, and in place to train.

A kernel makes no array. It is handed the tables, a question, room to work in, and an answer to
fill. Start with `two_player/readable_search.py`, which is the same search written to be read.
docs/engine.md has a glossary.
"""
