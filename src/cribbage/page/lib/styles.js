/** Adds a style sheet that only a lazily loaded panel needs. @param {URL} url */
export function loadStyles(url) {
  return new Promise((settle) => {
    const link = Object.assign(document.createElement("link"), {
      rel: "stylesheet",
      href: url.href,
    });
    link.onload = link.onerror = settle;
    document.head.append(link);
  });
}
