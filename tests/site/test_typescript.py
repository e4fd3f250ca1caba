from cribbage.site import typescript


def test_the_pages_types_and_routes_are_not_stale():
    """If they are: uv run python -m cribbage.site.typescript"""
    for path, text in typescript.files().items():
        assert path.read_text(encoding="utf-8") == text
