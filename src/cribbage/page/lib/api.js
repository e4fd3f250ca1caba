/** Requests to our own server. */

const PATIENCE_MS = 90_000;

/** The server's refusal, or with status 0, its silence. */
export class ApiError extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }

  /** Whether it is worth sending again: the server or its database is away, and not at fault. */
  get passing() {
    return this.status === 0 || this.status > 500;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] a file is sent as it is, and anything else as JSON
 * @returns {Promise<any>} the answer: parsed if it is JSON, and otherwise its text
 */
export async function request(method, path, body, patienceMs = PATIENCE_MS) {
  let response;
  let answer;
  try {
    response = await fetch(path, {
      method,
      headers: body === undefined ? {} : { "Content-Type": "application/json" },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(patienceMs),
    });
    const isJson = response.headers.get("Content-Type")?.includes("json");
    answer = await (isJson ? response.json() : response.text());
  } catch {
    throw new ApiError(0, "The server cannot be reached.");
  }
  if (response.ok) return answer;
  throw new ApiError(response.status, answer?.error ?? `The server answered ${response.status}.`);
}

/** @param {string} path */
export const get = (path) => request("GET", path);

/** @param {string} path @param {unknown} body */
export const post = (path, body) => request("POST", path, body);
