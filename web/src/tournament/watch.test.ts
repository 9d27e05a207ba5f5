import { afterEach, expect, test, vi } from "vitest";
import { ok, type TournamentInfo, tournaments } from "../transport";
import { Watch } from "./watch";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a request that never ends does not stop the asking", async () => {
  vi.useFakeTimers();
  vi.stubGlobal("document", new EventTarget());
  const read = vi
    .spyOn(tournaments, "read")
    .mockReturnValueOnce(new Promise(() => {}))
    .mockResolvedValue(ok({ version: 1 } as TournamentInfo));
  const watch = new Watch("cup");
  const stop = watch.use();
  await vi.advanceTimersByTimeAsync(20_000);
  expect(watch.info.value?.version).toBe(1);
  stop();
  read.mockClear();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(read).not.toHaveBeenCalled();
});
