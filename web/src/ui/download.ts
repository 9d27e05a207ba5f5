import type { Result } from "../transport";
import { attempt } from "./errors";

/** Saves the file at a URL under this name, or tells the player why there is no file. */
export async function download(url: Promise<Result<string>>, name: string): Promise<void> {
  const found = await attempt(url);
  if (found.ok) Object.assign(document.createElement("a"), { href: found.value, download: name }).click();
}
