// Evaluated in the page: what axe finds, in both themes. Contrast takes most of its time, so
// words that look just like some that have passed on this page are not judged again.
async () => {
  const contrast = axe._audit.rules.find(({ id }) => id === "color-contrast");
  const { passed, matches } = (window.audited ??= { passed: new Set(), matches: contrast.matches });

  function paintOf(element) {
    const { color, backgroundColor, backgroundImage, opacity } = getComputedStyle(element);
    const kind = [element.tagName, element.getAttribute("class"), element.ariaDisabled, element.disabled];
    return [...kind, color, backgroundColor, backgroundImage, opacity];
  }
  function lookOf(element) {
    const { fontSize, fontWeight, textShadow, visibility } = getComputedStyle(element);
    const { x, y, width, height } = element.getBoundingClientRect();
    const layers = document.elementsFromPoint(x + width / 2, y + height / 2);
    for (let outer = element; outer; outer = outer.parentElement) layers.push(outer);
    // Large words need less contrast.
    const large = Number.parseFloat(fontSize) >= (fontWeight >= 700 ? 18.67 : 24);
    return String([large, textShadow, visibility, element.textContent, layers.map(paintOf)]);
  }
  const hasWords = (element) =>
    element.matches("input, textarea, select") ||
    [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE);

  async function audit(options) {
    const shown = [...document.querySelectorAll("body *")].filter((x) => hasWords(x) && x.checkVisibility());
    const fresh = new Map(shown.map((x) => [x, lookOf(x)]).filter(([, look]) => !passed.has(look)));
    if (options.runOnly && !fresh.size) return [];
    contrast.matches = (element, ...rest) => fresh.has(element) && matches(element, ...rest);
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false, ...options });
    if (!violations.length) for (const look of fresh.values()) passed.add(look);
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }
  function swapTheme() {
    const { dataset } = document.documentElement;
    dataset.theme = dataset.theme === "dark" ? "light" : "dark";
  }

  const faults = await audit({ rules: { "target-size": { enabled: true } } });
  // The themes differ only in colour.
  swapTheme();
  faults.push(...(await audit({ runOnly: ["color-contrast", "link-in-text-block"] })));
  swapTheme();
  return faults;
}
