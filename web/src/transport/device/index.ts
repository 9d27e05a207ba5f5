import type { MovedGame } from "../protocol";
import { randomHex } from "../random";
import { mapResult, OFFLINE, ok, type Result, refused } from "../result";
import type { DeviceGames, Transport } from "../transport";
import { DeviceConnection } from "./connection";
import { readRelease } from "./release";
import { thisRelease } from "./status";

/** The code for the engine and the store is loaded only by a page that uses them. */
const using =
  <Module>(load: () => Promise<Module>) =>
  <T>(use: (module: Module) => Promise<Result<T>>) =>
    load().then(use, () => OFFLINE);
const withEngine = using(() => import("./engine"));
const withStore = using(() => import("./store"));

const call = <T>(method: string, ...given: unknown[]) =>
  withEngine<T>((engine) => engine.call(method, given));

const urlOf = (content: BlobPart) =>
  URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));

const bytesOf = (hex: string) => Uint8Array.from(hex.match(/../g) ?? [], (byte) => Number.parseInt(byte, 16));

/** Without this a browser may delete the games when it is short of room. */
const askToPersist = () => void navigator.storage?.persist?.().catch(() => {});

/** Reaches the tables that run in this page's worker. Every person's seat at them is this device's. */
export const deviceTransport: Transport = {
  catalog: () =>
    readRelease(thisRelease?.path ?? "").then(
      ({ catalog }) => ok(catalog),
      () => OFFLINE,
    ),
  uploadEdition: (_, file) =>
    withEngine((engine) => engine.callWithExtras("upload_edition", [file.name], file)),

  createTable(table) {
    askToPersist();
    return call("create_table", table);
  },
  findTable: async () => refused("no_table"),
  readTable: (id) => call("read_table", id),
  sendOnce: (id, _, command) => call("order", id, randomHex(12), command),
  connect: (id, options) => new DeviceConnection(id, options),

  log: (id) => call("log", id),
  record: (id) => call("record", id),
  review: (id) => call("review", id),
  moment: (id, move) => call("moment", id, move),
  odds: (id) => call("odds", id),

  qrCodeUrl: () => null,
  recordUrl: async (id) => mapResult(await call("record", id), (record) => urlOf(JSON.stringify(record))),
  editionUrl: async (_, edition, format) =>
    mapResult(
      await withEngine<string>((engine) => engine.callWithExtras("edition_file", [edition, format])),
      (hex) => urlOf(bytesOf(hex)),
    ),
};

export const deviceGames: DeviceGames = {
  prepare: () => void withEngine((engine) => engine.startEngine()),
  ids: () => withStore((store) => store.tableIds()),
  changesOf: (id) => withStore((store) => store.changesOf(id)),
  restore(id, changes) {
    askToPersist();
    return withStore((store) => store.restoreTable(id, changes));
  },
  delete: (id) => withStore((store) => store.deleteTable(id)),
  readRecord: (file) => withEngine((engine) => engine.call("read_record", [], file)),
  openRecord(file, levels) {
    askToPersist();
    return withEngine((engine) => engine.call("open_record", [levels], file));
  },
  packForServer: (id) => call<MovedGame>("moved_game", id),
};
