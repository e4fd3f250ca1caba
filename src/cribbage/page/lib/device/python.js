/** Starting Pyodide, with the game's own Python and its libraries. For a worker. */

/** @import { Listing } from "./files.js" */

const LIBRARIES = "/home/pyodide/libraries";

/** @param {string} address */
async function bytesAt(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return response.arrayBuffer();
}

/** @param {string} folder @returns {Promise<any>} */
async function loadPyodide(folder) {
  const [loader, machine] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(folder + name)),
  );
  return new Promise((resolve, reject) => {
    // Pyodide counts on the host to name the file's type, and waits for ever if it cannot compile it.
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (source, imports) => {
      try {
        const answer = await source;
        const typed = answer.headers.get("Content-Type") === "application/wasm";
        if (typed) return await instantiate(answer, imports);
        return await WebAssembly.instantiate(await answer.arrayBuffer(), imports);
      } catch (error) {
        reject(error);
        throw error;
      }
    };
    const options = { indexURL: folder, createPyodideModule: machine.default };
    loader.loadPyodide(options).then(resolve, reject);
  });
}

/** @param {string} root @param {Listing} listing @returns {Promise<any>} Pyodide */
export async function startPython(root, listing) {
  const [pyodide, ...archives] = await Promise.all([
    loadPyodide(root + listing.pyodide),
    ...listing.archives.map((address) => bytesAt(root + address)),
  ]);
  for (const archive of archives) pyodide.unpackArchive(archive, "zip", { extractDir: LIBRARIES });
  pyodide.runPython(`import sys; sys.path.insert(0, "${LIBRARIES}")`);
  return pyodide;
}
