// Evaluated in the page: the controls that can be used now, each with its name.
() => {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const nameOf = (control) =>
    control.getAttribute("aria-label") ?? (control.labels?.[0] ?? control).textContent.trim();
  return [...root.querySelectorAll("button, input[type=radio]")]
    .filter((control) => !control.matches(":disabled, [aria-disabled=true], [aria-pressed=true]"))
    .filter((control) => control.checkVisibility())
    .map((control) => [nameOf(control), control]);
}
