/** A link holds a whole board after its `#`, so it needs no server and never expires. */

import { isDraft } from "../session/my-boards";
import { type Edition, ok, type Result, refused } from "../transport";

/** People keep links, so a link that starts with this must stay readable. */
const VERSION = "1.";
const MOST_BYTES = 512 * 1024;

export async function packBoard(draft: Edition): Promise<string> {
  const stream = new Blob([JSON.stringify(draft)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return VERSION + base64.replace(/\+/g, "-").replace(/\//g, "_").replace(/=+$/, "");
}

async function unpackedText(base64: string): Promise<string> {
  const bytes = Uint8Array.from(atob(base64.replace(/-/g, "+").replace(/_/g, "/")), (c) => c.charCodeAt(0));
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(part, out) {
      size += part.length;
      if (size > MOST_BYTES) throw new RangeError("The link unpacks to too much.");
      out.enqueue(part);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream.pipeThrough(bounded)).text();
}

export async function unpackBoard(packed: string): Promise<Result<Edition>> {
  if (!globalThis.DecompressionStream) return refused("engine_unsupported");
  if (!packed.startsWith(VERSION) || packed.length > MOST_BYTES) return refused("bad_board_link");
  try {
    const draft: unknown = JSON.parse(await unpackedText(packed.slice(VERSION.length)));
    return isDraft(draft) ? ok(draft) : refused("bad_board_link");
  } catch (error) {
    return refused("bad_board_link", error);
  }
}
