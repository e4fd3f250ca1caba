from cribbage.site import typescript


def test_the_pages_types_are_not_stale():
    """If they are: uv run python -m cribbage.site.typescript"""
    assert typescript.FILE.read_text(encoding="utf-8") == typescript.declarations()
