/** Answers that are made in the browser, in the shape of a server's. */

/** @param {unknown} content @param {number} [status] */
export const jsonResponse = (content, status) => textResponse(JSON.stringify(content), status);

/** @param {string} body @param {number} [status] */
export const textResponse = (body, status = 200, type = "application/json") =>
  new Response(body, { status, headers: { "Content-Type": type } });

/** @param {string} error @param {number} status */
export const refusal = (error, status) => jsonResponse({ error }, status);
