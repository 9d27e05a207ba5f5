import { isStatic } from "../app/site";
import { deviceTransport } from "./device";
import { isKept, isOnDevice } from "./device/status";
import { OFFLINE, ok, type Result } from "./result";
import { serverTransport } from "./server";
import type { Transport } from "./transport";

export type { CircleHost } from "./circle-host";
export { boardTools, deviceGames } from "./device";
export * from "./device/keeping";
export * from "./device/status";
export type * from "./protocol";
export { randomHex } from "./random";
export { mapResult, OFFLINE, ok, type Result, refused } from "./result";
export { openTables, sendGameToServer } from "./server";
export { tournaments } from "./server/tournaments";
export type * from "./transport";

const ofTable = (id: string) => (isStatic || isOnDevice(id) ? deviceTransport : serverTransport);
const preferred = () => (isStatic || isKept.peek() ? deviceTransport : serverTransport);

/** Reaches a table wherever it runs. A new one is made on the server, since friends may join it. */
export const transport: Transport = {
  catalog: () => preferred().catalog(),
  uploadEdition: (id, file) => ofTable(id).uploadEdition(id, file),
  uploadBoard: (id, board) => ofTable(id).uploadBoard(id, board),

  createTable: (table) => ofTable(table.play_on?.table ?? "").createTable(table),
  findTable: (code) => ofTable("").findTable(code),
  readTable: (id, tokens) => ofTable(id).readTable(id, tokens),
  sendOnce: (id, tokens, command) => ofTable(id).sendOnce(id, tokens, command),
  connect: (id, options) => ofTable(id).connect(id, options),

  log: (id) => ofTable(id).log(id),
  record: (id) => ofTable(id).record(id),
  review: (id) => ofTable(id).review(id),
  moment: (id, move) => ofTable(id).moment(id, move),
  odds: (id) => ofTable(id).odds(id),

  qrCodeUrl: (id, link) => ofTable(id).qrCodeUrl(id, link),
  recordUrl: (id) => ofTable(id).recordUrl(id),
  editionUrl: (id, edition, format) => ofTable(id).editionUrl(id, edition, format),
};

export const loadCircleHost = () =>
  (isStatic ? import("./device/circles") : import("./server/circles")).then(
    ({ host }) => ok(host),
    () => OFFLINE,
  );

/** A game for one device runs on it, if the engine is kept there and this browser can run it. */
async function forOneDevice<T>(use: (where: Transport) => Promise<Result<T>>) {
  const answer = await use(preferred());
  const unsupported = !answer.ok && answer.code === "engine_unsupported";
  return unsupported && !isStatic ? use(serverTransport) : answer;
}

export const oneDeviceTransport: Transport = {
  ...transport,
  createTable: (table) => forOneDevice((where) => where.createTable(table)),
  uploadBoard: (id, board) => forOneDevice((where) => where.uploadBoard(id, board)),
};
