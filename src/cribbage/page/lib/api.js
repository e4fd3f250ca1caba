/** Requests to our own server, or to the same code on this device. */

import { serverless } from "./addresses.js";
import { recall } from "./storage.js";

const PATIENCE_MS = 90_000;

/** How far she has got with keeping a server's game on this device. */
export const keeping = () => recall("device", /** @type {"" | "wanted" | "kept"} */ (""));

/** Whether new games are dealt on this device. */
export const playsHere = () => serverless || keeping() === "kept";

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
  get passing() {
    return this.status === 0 || this.status === 429 || this.status > 500;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] a file is sent as it is, and anything else as JSON
 * @param {number | AbortSignal} [patience] milliseconds, or what says when to give up
 * @returns {Promise<any>} the answer: parsed if it is JSON, and otherwise its text
 */
export async function request(method, path, body, patience = PATIENCE_MS) {
  let response;
  let answer;
  try {
    const send = playsHere() ? (await import("../device/router.js")).route : fetch;
    response = await send(path, {
      method,
      headers: body === undefined ? {} : { "Content-Type": "application/json" },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: typeof patience === "number" ? AbortSignal.timeout(patience) : patience,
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

/** @param {string} path */
export const get = (path) => request("GET", path);

/** @param {string} path @param {unknown} body */
export const post = (path, body) => request("POST", path, body);
