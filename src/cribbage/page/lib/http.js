/** One request and its answer, whoever gives it. */

const TIMEOUT_MS = 90_000;

/** Takes a request as `fetch` does. @typedef {(path: string, init: RequestInit) => Promise<Response>} Send */

/** The server's refusal, or with status 0, its silence. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {string} message
   * @param {number} [waitMs] how long the server asks to be left alone
   */
  constructor(status, message, waitMs = 0) {
    super(message);
    this.status = status;
    this.waitMs = waitMs;
  }

  /** Whether it is worth sending again: the server is away or busy, and not at fault. */
  get temporary() {
    return this.status === 0 || this.status === 429 || this.status > 500;
  }
}

/**
 * @param {Send} send
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] a file is sent as it is, and anything else as JSON
 * @param {number | AbortSignal} [timeout] milliseconds, or what says when to give up
 * @returns {Promise<any>} the answer: parsed if it is JSON, and otherwise its text
 */
export async function requestWith(send, method, path, body, timeout = TIMEOUT_MS) {
  let response;
  let answer;
  try {
    response = await send(path, {
      method,
      headers: body === undefined ? {} : { "Content-Type": "application/json" },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: typeof timeout === "number" ? AbortSignal.timeout(timeout) : timeout,
    });
    const isJson = response.headers.get("Content-Type")?.includes("json");
    answer = await (isJson ? response.json() : response.text());
  } catch {
    throw new ApiError(0, "The server cannot be reached.");
  }
  if (response.ok) return answer;
  const cause = answer?.error ?? `The server answered ${response.status}.`;
  const waitMs = 1000 * (Number(response.headers.get("Retry-After")) || 0);
  throw new ApiError(response.status, cause, waitMs);
}
