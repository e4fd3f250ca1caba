/** One request and its answer, whoever gives it. */

const TIMEOUT_MS = 90_000;
/** A proxy may say these for the server, in a page of its own. */
const FROM_A_PROXY = [413, 429, 502, 503, 504];
const NOT_OURS =
  "The server cannot be reached: something else answered, such as a Wi-Fi sign-in page.";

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

export const notOurServer = () => new ApiError(0, NOT_OURS);

/** As a sign-in page is, and our articles are not. @param {string} html */
export const isWholePage = (html) => /<(!doctype|html|head|body|title|meta)[\s>]/i.test(html);

/**
 * Only the server's own answer counts, as a success or as a refusal. It is JSON, or a file of text.
 * @type {Send}
 */
export async function askServer(path, init) {
  const response = await fetch(path, init);
  const type = response.headers.get("Content-Type") ?? "";
  const isFile = init.method === "GET" && response.ok && /^text\/(plain|csv)/.test(type);
  const ours = type.includes("json") || isFile || FROM_A_PROXY.includes(response.status);
  if (path.startsWith("/api/") && !ours) throw notOurServer();
  return response;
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
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError(0, "The server cannot be reached.");
  }
  if (response.ok) return answer;
  const cause = answer?.error ?? `The server answered ${response.status}.`;
  const waitMs = 1000 * (Number(response.headers.get("Retry-After")) || 0);
  throw new ApiError(response.status, cause, waitMs);
}
