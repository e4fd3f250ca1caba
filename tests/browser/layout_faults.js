// Evaluated in the page: everything that scrolls, is clipped, overlaps or is too small to tap.
() => {
  const faults = [];
  const name = (element) =>
    `${element.tagName.toLowerCase()}.${element.getAttribute("class")} "${element.textContent.slice(0, 24)}"`;
  const visible = (selector) =>
    [...document.querySelector(".table, .home-screen").querySelectorAll(selector)].filter(
      (element) =>
        element.checkVisibility({ visibilityProperty: true }) &&
        element.getBoundingClientRect().width > 0 &&
        !element.closest(".visually-hidden, .notebook *, .spread, .game-row, .game-row *"),
    );
  const box = (element) => element.getBoundingClientRect();
  const SLACK = 1.5;
  const within = (inner, outer) =>
    inner.left >= outer.left - SLACK &&
    inner.top >= outer.top - SLACK &&
    inner.right <= outer.right + SLACK &&
    inner.bottom <= outer.bottom + SLACK;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  const root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("the page scrolls");

  const sheet = document.querySelector(".sheet-body");
  if (sheet?.scrollWidth > sheet?.clientWidth) faults.push("the sheet scrolls sideways");

  const things = visible(`.card, .chip, .outline, .caption, .said, .notice, .guide, .action, .dock, .board > svg,
    .plate > *, .status > *, .tools > *, .count-name, .count-total, .call-words, .remark, .keypad > button, .to-tracker,
    .running-count strong, .suit-row, .pad-page h2, .pad-page header p, .segments, .links > *, .sum, .scored-four b, .notebook,
    .plaque, .plaque > *, .masthead > .button, .greeting > *, .ways > *, .ways-to-study > *`);
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  for (const thing of things) {
    const holder = thing.parentElement.closest(".call, td, .pad, .mat, .going, .felt, .plaque");
    if (!within(box(thing), holder ? box(holder) : screen)) faults.push(`${name(thing)} is out of its place`);
    const text = !thing.matches(".card, .count-total, svg, input") && thing.clientWidth > 0;
    if (text && thing.scrollWidth > thing.clientWidth + SLACK) faults.push(`${name(thing)} is clipped`);
  }
  for (const pad of visible(".fitted > .pad")) {
    if (!within(box(pad), box(pad.parentElement))) faults.push(`${name(pad)} does not fit`);
  }

  for (const talk of visible(".talk")) {
    if (talk.scrollHeight > talk.clientHeight + SLACK && getComputedStyle(talk).overflowY !== "visible") faults.push(`${name(talk)} scrolls`);
  }

  // Cards in one fan or stack are meant to overlap.
  const group = (thing) => thing.closest(".fan, .deck") ?? thing;
  for (const [at, one] of things.entries()) {
    for (const other of things.slice(at + 1)) {
      const apart = group(one) !== group(other) && !one.contains(other);
      if (apart && overlap(box(one), box(other))) faults.push(`${name(one)} overlaps ${name(other)}`);
    }
  }

  // But each must show its index, which takes the left 42% of a small card.
  for (const fan of visible(".hand, .pile")) {
    const cards = [...fan.querySelectorAll(".card")].map(box);
    const hides = (card, at) => at > 0 && overlap(card, cards[at - 1]) && card.left - cards[at - 1].left < 0.4 * card.width;
    if (cards.some(hides)) faults.push(`${name(fan)} hides an index`);
  }

  for (const badge of visible(".points > b")) {
    const next = badge.closest(".slot").nextElementSibling;
    const spills = badge.scrollWidth > badge.clientWidth + SLACK;
    if (spills || (next && overlap(box(badge), box(next)))) faults.push(`${name(badge)} is hidden`);
  }

  for (const control of visible("button, a, input")) {
    const { width, height } = box(control);
    if (Math.min(width, height) < 43.5) faults.push(`${name(control)} is ${width} by ${height}`);
  }
  return faults;
}
