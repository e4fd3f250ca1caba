/** Starting Pyodide, with the game's own Python and its libraries. For a worker. */

/** @import { Listing } from "./files.js" */

const LIBRARIES = "/home/pyodide/libraries";
const ARCHIVE = "/tmp/archive.zip";

/** @param {string} address */
async function bytesAt(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {string} folder @returns {Promise<any>} */
async function loadPyodide(folder) {
  const [loader, machine] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(folder + name)),
  );
  return new Promise((resolve, reject) => {
    // Pyodide counts on the host to name the file's type, and waits for ever if it cannot compile it.
    const instantiate = WebAssembly.instantiateStreaming;
    const headers = { "Content-Type": "application/wasm" };
    WebAssembly.instantiateStreaming = (source, imports) => {
      const typed = Promise.resolve(source).then(({ body }) => new Response(body, { headers }));
      const instantiated = instantiate(typed, imports);
      instantiated.catch(reject);
      return instantiated;
    };
    const options = { indexURL: folder, createPyodideModule: machine.default };
    loader.loadPyodide(options).then(resolve, reject);
  });
}

/**
 * Files are held in memory. Pyodide's own unpacking writes in pieces, copying a file as it grows.
 * @param {any} pyodide
 * @param {Uint8Array} archive
 */
function unpack(pyodide, archive) {
  const { FS } = pyodide;
  FS.writeFile(ARCHIVE, archive, { canOwn: true });
  const zip = pyodide.pyimport("zipfile").ZipFile(ARCHIVE);
  for (const name of zip.namelist()) {
    const [path, content] = [`${LIBRARIES}/${name}`, zip.read(name)];
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, content.toJs(), { canOwn: true });
    content.destroy();
  }
  zip.close();
  FS.unlink(ARCHIVE);
  // This frees it now. A worker that makes little garbage may not collect it for a long time.
  /** @type {any} */ (archive.buffer).transfer?.(0);
}

/** @param {string} root @param {Listing} listing @returns {Promise<any>} Pyodide */
export async function startPython(root, listing) {
  const [pyodide, ...archives] = await Promise.all([
    loadPyodide(root + listing.pyodide),
    ...listing.archives.map((address) => bytesAt(root + address)),
  ]);
  for (const archive of archives) unpack(pyodide, archive);
  pyodide.runPython(`import sys; sys.path.insert(0, "${LIBRARIES}")`);
  return pyodide;
}
