/** Reads the compressed files that `scripts/pack-engine.mjs` writes. */

export const unzipped = (parts: Blob[]) =>
  new Blob(parts).stream().pipeThrough(new DecompressionStream("gzip"));

/** Gives an archive's files by path. */
export async function filesIn(parts: Blob[]): Promise<[string, Uint8Array][]> {
  const bytes = new Uint8Array(await new Response(unzipped(parts)).arrayBuffer());
  let end = bytes.indexOf(0x0a) + 1;
  const sizes: [string, number][] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return sizes.map(([path, size]) => {
    end += size;
    return [path, bytes.subarray(end - size, end)];
  });
}
