import { afterEach, expect, test, vi } from "vitest";

/** Loads the module afresh, wakes it, and gives its context in this state. */
async function contextIn(state: string) {
  const context = { state: "running", resume: vi.fn(async () => {}) };
  vi.stubGlobal("AudioContext", function AudioContext() {
    return context;
  });
  vi.resetModules();
  const sounds = await import("./sound");
  sounds.wakeAudio();
  context.state = state;
  return { ...sounds, context };
}

afterEach(() => vi.unstubAllGlobals());

test.each(["suspended", "interrupted"])("a tap resumes sound that is %s", async (state) => {
  const { wakeAudio, context } = await contextIn(state);
  wakeAudio();
  expect(context.resume).toHaveBeenCalledOnce();
});

test("interrupted sound resumes for someone who only watches", async () => {
  const { playSound, context } = await contextIn("interrupted");
  playSound("dice");
  expect(context.resume).toHaveBeenCalledOnce();
});
