"""The kernel cache heals itself."""

import pytest
from numba.core.caching import IndexDataCacheFile

from cribbage.engine import compiler


def double(number):
    return 2 * number


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(compiler, "_CACHE_FOLDER", str(tmp_path))


@pytest.mark.parametrize("kind", ["*.nbi", "*.nbc"])
def test_a_file_that_is_cut_short_is_written_again(tmp_path, kind):
    compiler.kernel(double)(1)
    (file,) = tmp_path.rglob(kind)
    file.write_bytes(file.read_bytes()[:40])
    assert compiler.kernel(double)(2) == 4
    healed = compiler.kernel(double)
    assert healed(3) == 6
    assert healed.stats.cache_hits


def test_a_full_disk_costs_only_time(monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(IndexDataCacheFile, "_open_for_write", full)
    assert compiler.kernel(double)(2) == 4
