"""Many threads' writes in one commit, and so with one wait for the disk."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

W = TypeVar("W")
R = TypeVar("R")


class SharedCommits(Generic[W, R]):
    """Whoever finds no commit under way makes the next, for all who are waiting.

    `commit` gives a result for each write. If it fails they all do, and so do any that came
    meanwhile, which would otherwise wait out the same trouble in their turn.
    """

    def __init__(self, commit: Callable[[list[W]], list[R]]) -> None:
        self._commit = commit
        self._waiting: dict[Future[R], W] = {}
        self._under_way = False
        self._turn = threading.Condition()

    def write(self, write: W) -> R:
        result = Future[R]()
        with self._turn:
            self._waiting[result] = write
            self._turn.wait_for(lambda: result.done() or not self._under_way)
            if result.done():
                return result.result()
            batch, self._waiting, self._under_way = self._waiting, {}, True
        try:
            for each, value in zip(batch, self._commit(list(batch.values())), strict=True):
                each.set_result(value)
        except BaseException as error:
            with self._turn:
                batch, self._waiting = batch | self._waiting, {}
            for each in batch:
                each.set_exception(error)
        with self._turn:
            self._under_way = False
            self._turn.notify_all()
        return result.result()
