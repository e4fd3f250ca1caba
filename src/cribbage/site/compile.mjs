// Run by Node in a folder that holds Pyodide's files and the wheels. It writes compiled.zip: the
// bytecode of each module that the game imports, which only Pyodide's own Python can make.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

const pyodide = await loadPyodide();
for (const wheel of readdirSync(".").filter((name) => name.endsWith(".whl"))) {
  pyodide.unpackArchive(new Uint8Array(readFileSync(wheel)), "zip", { extractDir: "/libraries" });
}
pyodide.runPython(`
import sys
sys.path.insert(0, "/libraries")
import datetime, difflib, logging, secrets, statistics, urllib.parse
import charset_normalizer, msgspec.json, numpy.ma, numpy.random, numpy.typing
import importlib.util, marshal, re, zipfile

# It says that the bytecode is not to be checked against any source.
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
by_file = {spec.origin: spec for spec in specs if spec and str(spec.origin).endswith(".py")}
with zipfile.ZipFile("/compiled.zip", "w", zipfile.ZIP_DEFLATED) as compiled:
    for file, spec in sorted(by_file.items()):
        name = re.sub(r"^/libraries/|^.*[.]zip/", "", file)
        compiled.writestr(name, HEADER + marshal.dumps(spec.loader.get_code(spec.name)))
`);
writeFileSync("compiled.zip", pyodide.FS.readFile("/compiled.zip"));
