import { addArrayMethods } from "./arrays";
import { followContainers } from "./containers";

/** Gives an old browser what the client uses and it lacks, or stops the client in one that is too old. */
export function supportOldBrowsers(): void {
  // `public/too-old.js` has run by now, and has told the player.
  if (!document.getElementById("too-old")?.hidden) throw new Error("This browser is too old.");
  addArrayMethods();
  if (!CSS.supports("height", "1dvh")) document.documentElement.style.setProperty("--dvh", "1vh");
  if (!CSS.supports("container-type", "size")) followContainers();
}
