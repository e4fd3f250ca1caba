// Evaluated in a page: Python as the worker starts it, for a test to ask directly.
async (root) => {
  const listing = await (await fetch(`${root}offline.json`)).json();
  const { startPython } = await import(`${root}static/${listing.version}/device/python.js`);
  window.python = await startPython(root, listing);
}
