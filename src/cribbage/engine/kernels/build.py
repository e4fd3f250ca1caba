"""Compiles the kernels to WebAssembly. It needs `wasm-ld`, which comes with LLVM's lld.

    python -m cribbage.engine.kernels.build [FOLDER]

The same source and tools always give the same bytes, which is how CI checks the shipped modules.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from cribbage.engine.tables import Tables
from cribbage.engine.wasm.modules import FOLDER, KERNELS, MODULES, ROOM, STARTS, file_of
from cribbage.engine.wasm.workspace import Workspace

_TRIPLE = "wasm32-unknown-unknown"
_FEATURES = "+simd128,+bulk-memory,+nontrapping-fptoint,+sign-ext"
# numba is to leave its output unoptimised, for no processor, and in the same order every time.
_SETTINGS = {
    "NUMBA_OPT": "0",
    "NUMBA_CPU_NAME": "generic",
    "NUMBA_CPU_FEATURES": "",
    "NUMBA_LOOP_VECTORIZE": "0",
    "PYTHONHASHSEED": "0",
}


def build(module_name: str, folder: Path) -> None:
    import llvmlite.binding as llvm

    sources = {name: _source_of(name) for name in MODULES[module_name]}
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(features=_FEATURES, opt=3)
    module = llvm.parse_assembly("")
    module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    for source in sources.values():
        module.link_in(llvm.parse_assembly(re.sub(r"(?m)^target .*", "", source)))
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name not in sources:
            value.linkage = "internal"
    options = llvm.create_pipeline_tuning_options(speed_level=3)
    options.loop_vectorization = options.slp_vectorization = True
    passes = llvm.create_pass_builder(machine, options)
    passes.getModulePassManager().run(module, passes)
    path, start = file_of(module_name, folder), STARTS[module_name]
    # The linker refuses a module that does not fit its room.
    place = ["--import-memory", f"--global-base={start}", f"--initial-memory={start + ROOM}"]
    with tempfile.TemporaryDirectory() as scratch:
        (unlinked := Path(scratch, "kernels.o")).write_bytes(machine.emit_object(module))
        exports = [f"--export={name}" for name in sources]
        command = ["wasm-ld", "--no-entry", "--strip-all", *place, *exports]
        subprocess.run([*command, "-o", path, unlinked], check=True)
    path.chmod(0o644)


def _source_of(name: str) -> str:
    """A kernel and all that it calls, in LLVM's language."""
    import numba

    from cribbage.engine.kernels import both_hands, discarding, pegging, playouts, solitaire
    from cribbage.engine.kernels.more_seats import playouts as more_seats

    kernels: dict[str, Any] = vars(discarding) | vars(solitaire) | vars(pegging) | vars(playouts)
    kernels |= vars(more_seats) | vars(both_hands)
    question, answer = KERNELS[name]
    structs = (Tables, question, Workspace, answer)
    types = tuple(numba.from_dtype(struct.dtype) for struct in structs)
    kernels[name].compile(types)
    symbol = kernels[name].overloads[types].fndesc.mangled_name
    source: str = kernels[name].inspect_llvm(types).replace(f"@{symbol}(", f"@{name}(")
    # Each function has its own copy of the tables of sets. So marked, the copies are merged.
    return source.replace("= internal constant", "= internal unnamed_addr constant")


if __name__ == "__main__":
    if os.environ.items() >= _SETTINGS.items():
        for each in MODULES:
            build(each, Path(sys.argv[1]) if sys.argv[1:] else FOLDER)
    else:
        sys.exit(subprocess.run(sys.orig_argv, env=os.environ | _SETTINGS, check=False).returncode)
