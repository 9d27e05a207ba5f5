import { boardFile } from "../board-file";
import type { MovedGame } from "../protocol";
import { randomHex } from "../random";
import { mapResult, OFFLINE, ok, refused } from "../result";
import type { BoardTools, DeviceGames, Transport } from "../transport";
import { DeviceConnection } from "./connection";
// These are never loaded late: a browser remembers a failed import, so one cut would stop all play here.
import * as engine from "./engine";
import { fileOf, readRelease } from "./release";
import { thisRelease } from "./status";
import * as store from "./store";

const call = <T>(method: string, ...given: unknown[]) => engine.call<T>(method, given);

const urlOf = (content: BlobPart) =>
  URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));

const bytesOf = (hex: string) => Uint8Array.from(hex.match(/../g) ?? [], (byte) => Number.parseInt(byte, 16));

const madeFile = async (method: string, ...given: unknown[]) =>
  mapResult(await engine.callWithExtras<string>(method, given), (hex) => urlOf(bytesOf(hex)));

/** Without this a browser may delete the games when it is short of room. */
const askToPersist = () => void navigator.storage?.persist?.().catch(() => {});

/** Reaches the tables that run in this page's worker. Every person's seat at them is this device's. */
export const deviceTransport: Transport = {
  catalog: () =>
    readRelease(thisRelease?.path ?? "").then(
      ({ catalog }) => ok(catalog),
      () => OFFLINE,
    ),
  uploadEdition: (_, file) => engine.callWithExtras("upload_edition", [file.name], file),
  uploadBoard(_, board) {
    // JSON needs none of the extras, so one's own board can be played with no connection.
    const file = boardFile(board);
    return engine.call("upload_edition", [file.name], file);
  },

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
  editionUrl: (_, edition, format) => madeFile("edition_file", edition, format),
};

export const deviceGames: DeviceGames = {
  prepare: () => void engine.startEngine(),
  ids: store.tableIds,
  changesOf: store.changesOf,
  restore(id, changes) {
    askToPersist();
    return store.restoreTable(id, changes);
  },
  delete: store.deleteTable,
  readRecord: (file) => engine.call("read_record", [], file),
  openRecord(file, levels) {
    askToPersist();
    return engine.call("open_record", [levels], file);
  },
  packForServer: (id) => call<MovedGame>("moved_game", id),
};

export const boardTools: BoardTools = {
  data: () =>
    readRelease(thisRelease?.path ?? "")
      .then(async ({ path, editorData }) => ok(await (await fileOf(path, editorData)).json()))
      .catch(() => OFFLINE),
  check(board) {
    void engine.keepExtras();
    return call("check_board", board);
  },
  test: (board, players, games) => call("try_board", board, players, games),
  read: (file) => engine.callWithExtras("read_board", [file.name], file),
  fileUrl: (board, format) => madeFile("board_file", board, format),
  printed: (board, language) => engine.callWithExtras("printed_board", [board, language]),
};
