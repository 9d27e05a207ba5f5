import { expect, test, vi } from "vitest";
import { playerToken } from "../session/player";
import { changeSaved, savedTable } from "../session/saved-tables";
import { notify } from "../ui";
import { countIn, isUnsent } from "./sending";

const sendGameToServer = vi.hoisted(() => {
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("navigator", { onLine: true });
  return vi.fn();
});

vi.mock("../app/site", () => ({ isStatic: false }));
vi.mock("../i18n", () => ({ t: (id: string) => id }));
vi.mock("../ui", () => ({ notify: vi.fn() }));
vi.mock("./account", () => ({ ask: async () => ({ ok: true, value: {} }) }));
vi.mock("../transport", () => ({
  isOnDevice: () => true,
  deviceGames: { packForServer: async () => ({ ok: true, value: "" }) },
  sendGameToServer,
}));

test.each([
  ["offline", true, undefined, []],
  ["too_large", false, true, [["circle-too-long"]]],
  ["bad_record", false, true, [["circle-refused"]]],
])("a device's game that gets %s is not taken for counted", async (code, unsent, notCounted, said) => {
  playerToken.value = "me-sara";
  vi.mocked(notify).mockClear();
  sendGameToServer.mockResolvedValue({ ok: false, code });
  changeSaved("game", (saved) =>
    Object.assign(saved, { summary: { phase: "over", seats: [0], hash: code } }),
  );
  await countIn("game", "fridays");
  expect([isUnsent(savedTable("game")), savedTable("game").notCounted]).toEqual([unsent, notCounted]);
  expect(vi.mocked(notify).mock.calls).toEqual(said);
});
