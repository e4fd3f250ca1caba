// Not a module, and it needs no other file. A link is shown if its page opens with no signal.
for (const link of document.querySelectorAll("a[hidden]")) {
  const { href } = /** @type {HTMLAnchorElement} */ (link);
  caches.match(href, { ignoreVary: true }).then((kept) => link.toggleAttribute("hidden", !kept));
}
