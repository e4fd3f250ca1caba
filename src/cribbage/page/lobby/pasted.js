/** Finding one of our links in whatever was pasted: a whole message, or a mail app's wrapping. */

const SHUFFLE = /\/solitaire\/?\?[\w=&-]*shuffle=[\w=&-]*/;
const PLACE =
  /(?:\/\/([^\s/]+))?(?:\/[\w.~-]+)*?(\/join\/[\w-]+|\/game\/(?:\?id=)?[\w-]+|\/devices#[\w-]+|\/club#link\/[\w-]+)/;
const DEVICE_CODE = /^[0-9a-z]{5}[-\s]?[0-9a-z]{5}$/i;

/** Mail apps put a link inside one of their own, and sometimes twice over. @param {string} text @returns {string} */
function unwrapped(text) {
  const plain = text.replace(/%([2-7][0-9a-f])/gi, (_, hex) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
  return plain === text ? text.replaceAll("&amp;", "&") : unwrapped(plain);
}

/**
 * @param {string} pasted
 * @param {string} host this site's
 * @returns {string} the place on this site, as `address` takes it
 */
export function placeIn(pasted, host) {
  const text = unwrapped(pasted.trim().slice(0, 4000));
  if (DEVICE_CODE.test(text)) return `/devices#${text.replace(/\s/, "-")}`;
  // It spells its own cards, and so can be played at any site.
  const [shuffle] = SHUFFLE.exec(text) ?? [];
  if (shuffle) return shuffle.replace("/?", "?");
  const [, site, place] = PLACE.exec(text) ?? [];
  if (!place)
    throw new Error("there is no link to a game in that. Copy the whole link, and try again");
  if (site && site.toLowerCase() !== host)
    throw new Error(`that link is for ${site}, and this is ${host}. Open it there`);
  return place.replace("?id=", "");
}
