// Evaluated in a sheet or on the analyser, which may scroll down but never sideways.
() => {
  const root = document.querySelector(".sheet-body") ?? document.documentElement;
  const faults = root.scrollWidth > root.clientWidth ? ["the page scrolls sideways"] : [];
  const sheet = root.closest("dialog");
  if (sheet?.scrollHeight > sheet?.clientHeight + 1) faults.push("the heading can scroll away");
  const box = (element) => element.getBoundingClientRect();
  const shown = (selector) =>
    [...root.querySelectorAll(selector)].filter(
      (element) => element.checkVisibility() && !element.closest(".visually-hidden, .tabs legend"),
    );

  for (const thing of shown(".card, .chip, .button, .grade, h3, h4, p, b, small, td, th, input")) {
    const holder = thing.parentElement.closest("td, th, figure, .swatch, .tray, .inset, .study");
    const [inner, outer] = [box(thing), box(holder ?? root)];
    const outside = inner.left < outer.left - 1 || inner.right > outer.right + 1;
    const overflowing = !thing.matches("input") && thing.scrollWidth > thing.clientWidth + 1;
    if (outside || overflowing) faults.push(`clipped: ${thing.outerHTML.slice(0, 120)}`);
  }

  for (const control of shown("button, summary, select, input, .button")) {
    const { width, height } = box(control);
    if (Math.min(width, height) < 43.5) faults.push(`too small: ${control.outerHTML.slice(0, 120)}`);
  }
  return faults;
}
