import os
from importlib.util import find_spec
from pathlib import Path

import click

from cribbage.cli.printing import echo_table
from cribbage.cli.progress import progress_bar
from cribbage.errors import CribbageError, IllegalError


@click.command("train")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def command(file: Path) -> None:
    """Rebuild the engine's tables by self-play, and write them to FILE.

    It takes about half an hour and 4 GB of memory. In a checkout, this replaces the shipped tables:

    \b
      cribbage train src/cribbage/engine/tables.npz
    """
    if not find_spec("numba"):
        raise CribbageError(
            "training needs numba: install Fifteen Two with the extra 'train', "
            "as with pip install '.[train]' in a checkout"
        )
    if not os.access(file.resolve().parent, os.W_OK):
        raise IllegalError(f"cannot write in the folder {file.resolve().parent}")
    from cribbage.engine import tables
    from cribbage.engine.training.rounds import Trainer

    trainer = Trainer()
    with progress_bar("Training", trainer.step_count) as advance:
        for _ in trainer.run():
            advance(1)
    tables.save(trainer.tables, file)
    echo_table([(name, f"{figure:.4f}") for name, figure in trainer.figures.items()], "<>")
