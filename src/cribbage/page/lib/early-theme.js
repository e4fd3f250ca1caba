// Not a module, so that it runs before anything is painted. settings.js takes over from it.
{
  let theme = "system";
  try {
    theme = JSON.parse(localStorage.getItem("fifteen-two:1:settings") ?? "{}").theme ?? theme;
  } catch {
    // Storage is forbidden, or holds nothing yet.
  }
  const darkSystem = matchMedia("(prefers-color-scheme: dark)").matches;
  const dark = theme === "system" ? darkSystem : theme === "dark";
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  if (dark) document.querySelector("meta[name=theme-color]")?.setAttribute("content", "#191512");
}
