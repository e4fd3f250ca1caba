// The signature of the engine's best moves on the bench's positions, as this browser finds them.
async (root) => {
  const listing = await (await fetch(`${root}offline.json`)).json();
  const { startPython } = await import(`${root}static/${listing.version}/lib/device/python.js`);
  const python = await startPython(root, listing);
  // The arena's own front would bring in what runs matches on several cores.
  return python.runPython(`
import runpy, cribbage
runpy.run_path(f"{cribbage.__path__[0]}/arena/bench.py")["bench"]()[1]`);
}
