// Evaluated in the page: clicks whatever a finger on the middle of a control would touch, if that is
// the control. Otherwise it says what is in the way. The click counts as a screen reader's, so the
// page does not take two quick ones for a double tap.
(control) => {
  const touch = () => {
    const [box] = control.getClientRects();
    if (!box) return {};
    const [clientX, clientY] = [box.x + box.width / 2, box.y + box.height / 2];
    return { touched: document.elementFromPoint(clientX, clientY), clientX, clientY };
  };
  const reaches = ({ touched }) =>
    [control, ...(control.labels ?? [])].some((part) => part.contains(touched ?? null));
  if (!reaches(touch())) control.scrollIntoView({ block: "center", behavior: "instant" });
  const { touched, ...spot } = touch();
  if (!reaches({ touched })) return touched?.cloneNode().outerHTML ?? "the edge of the screen";
  touched.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, ...spot }));
  return null;
}
