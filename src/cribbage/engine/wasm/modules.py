"""The WebAssembly modules: which kernels each holds, and where it lies in the memory they share.

Compiling one takes longer than most questions do, so there is one for each kind of question, and
a launch compiles only those that it asks.
"""

from pathlib import Path

from cribbage.engine.structs import Struct
from cribbage.engine.wasm import questions
from cribbage.engine.wasm.more_seats import PaceAnswer, RaceAnswer, RaceQuestion

FOLDER = Path(__file__).with_name("built")

# Each kernel's question and answer.
MODULES: dict[str, dict[str, tuple[type[Struct], type[Struct]]]] = {
    "discards": {"weigh_discards": (questions.DiscardQuestion, questions.DiscardAnswer)},
    "late_discards": {
        "play_out_discards": (questions.DiscardQuestion, questions.DiscardAnswer),
        "size_up_discards": (questions.DiscardQuestion, questions.LikingAnswer),
    },
    "plays": {"weigh_plays": (questions.PlayQuestion, questions.PlayAnswer)},
    "solitaire": {
        "weigh_solitaire": (questions.SolitaireQuestion, questions.SolitaireAnswer),
        "peg_both_hands": (questions.PeggingQuestion, questions.PeggingAnswer),
    },
    "more_seats": {
        "try_discards": (RaceQuestion, RaceAnswer),
        "try_plays": (RaceQuestion, RaceAnswer),
        "measure_pace": (RaceQuestion, PaceAnswer),
    },
}
KERNELS = {name: records for kernels in MODULES.values() for name, records in kernels.items()}
MODULE_OF = {name: module for module, kernels in MODULES.items() for name in kernels}

ROOM = 2**19  # For one module's constants and stack.
STARTS = {module: ROOM * number for number, module in enumerate(MODULES, 1)}
END = max(STARTS.values()) + ROOM


def file_of(module: str, folder: Path = FOLDER) -> Path:
    return folder / f"{module}.wasm"
