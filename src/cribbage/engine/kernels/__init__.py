"""The engine's inner loops. numba compiles them: to `kernels.wasm` to play, and in place to train.

A kernel makes no array. It is handed the tables, a question, room to work in, and an answer to
fill. `cribbage.engine.plain_search` is the search of the play written to be read; start there.
docs/engine.md has a glossary.
"""
