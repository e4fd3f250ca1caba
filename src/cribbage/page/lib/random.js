/** 128 random bits, in hexadecimal. `randomUUID` is withheld from a page on plain HTTP. */
export function randomHex() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
