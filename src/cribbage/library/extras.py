"""What needs an extra, behind a name that can be imported without it."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cribbage.library.environment import Environment


def environment(render_mode: str | None = None) -> "Environment":
    """Two-player cribbage as a PettingZoo environment. It needs the `pettingzoo` extra."""
    try:
        from cribbage.library.environment import Environment
    except ModuleNotFoundError as error:
        error.add_note("The environment needs an extra: pip install '.[pettingzoo]'")
        raise
    return Environment(render_mode)
