/** A text file, for the player to keep. */

import { get } from "../../api.js";
import { playsHere } from "../../device/status.js";
import { classes } from "../../lib/classes.js";
import { h } from "../../vendor/preact.js";
import { Button } from "./button.js";
import { Failure, useLoaded } from "./load.js";
import { useTask } from "./task.js";

/** @typedef {{path: string, name: string, what: string, look?: "primary"}} DownloadProps */

/** On an iPhone's home screen a download fills the window, and there is no Back to leave it by. */
const onHomeScreen = "standalone" in navigator && navigator.standalone === true;

/** @param {DownloadProps} props */
export function Download(props) {
  const { path, name, what, look } = props;
  if (onHomeScreen && "share" in navigator) return h(ShareFile, props);
  if (playsHere()) return h(SaveFile, props);
  // Plain HTTP may not share, but a window of its own can be closed.
  const how = onHomeScreen ? { target: "_blank" } : { download: name };
  return h("a", { class: classes("button", look), href: path, ...how }, `Download ${what}`);
}

/** Reading text drops the mark by which a spreadsheet knows UTF-8, so it is put back. @param {string} path @param {string} name */
async function fileAt(path, name) {
  const [mark, type] = name.endsWith(".csv") ? ["\ufeff", "text/csv"] : ["", "text/plain"];
  return new File([mark, await get(path)], name, { type });
}

/** A link would go to the server, and the device may be the one that has it. @param {DownloadProps} props */
function SaveFile({ path, name, what, look }) {
  const task = useTask();
  async function save() {
    const href = URL.createObjectURL(await fileAt(path, name));
    Object.assign(document.createElement("a"), { href, download: name }).click();
  }
  return [h(Button, { look, onClick: () => task.run(save) }, `Download ${what}`), task.problem];
}

/** Fetched beforehand, since Safari shares only in the instant of a tap. @param {DownloadProps} props */
function ShareFile({ path, name, what, look }) {
  const loaded = useLoaded(path, () => fileAt(path, name));
  const task = useTask();
  if (loaded.error) return h(Failure, { loaded });

  const files = loaded.value ? [loaded.value] : [];
  const share = () =>
    navigator.share({ files }).catch((error) => {
      if (error.name !== "AbortError") throw new Error("this device would not share the file");
    });
  const button = { look, disabled: !files.length, onClick: () => task.run(share) };
  return [h(Button, { icon: "share", ...button }, `Save ${what}`), task.problem];
}

/** @param {{id: string}} props */
export const DownloadRecord = ({ id }) =>
  h(Download, { path: `/api/games/${id}/record`, name: `cribbage-${id}.txt`, what: "the record" });
