import { boardFile } from "../board-file";
import type { Catalog, Created, ListedTables, LogEntry, MovedGame, PlayNow } from "../protocol";
import { randomHex } from "../random";
import { mapResult } from "../result";
import type { Transport } from "../transport";
import { request, tableUrl } from "./http";
import { SocketConnection } from "./socket";

/** Reaches the tables of the server that served this page, by the routes in docs/http.md. */
export const serverTransport: Transport = {
  catalog: () => request("/api/catalog"),
  uploadEdition: (_, file) => request(`/api/editions?name=${encodeURIComponent(file.name)}`, file),
  uploadBoard: (id, board) => serverTransport.uploadEdition(id, boardFile(board)),

  createTable: (table) => request("/api/tables", table),
  findTable: (code) => request(`/api/codes/${encodeURIComponent(code)}`),
  readTable: (id, tokens) => request(tableUrl(id), undefined, tokens),
  sendOnce: (id, tokens, command) =>
    request(`${tableUrl(id)}/commands`, { key: randomHex(12), command }, tokens),
  connect: (id, options) => new SocketConnection(id, options),

  log: async (id) => mapResult(await request<{ log: LogEntry[] }>(`${tableUrl(id)}/log`), ({ log }) => log),
  record: (id) => request(`${tableUrl(id)}/record`),
  review: (id) => request(`${tableUrl(id)}/review`),
  moment: (id, move) => request(`${tableUrl(id)}/moments/${move}`),
  odds: (id) => request(`${tableUrl(id)}/odds`),

  qrCodeUrl: (id, link) => `${tableUrl(id)}/qr.svg?link=${link}`,
  recordUrl: async (id) => ({ ok: true, value: `${tableUrl(id)}/record` }),
  editionUrl: async (_, edition, format) => ({
    ok: true,
    value: `/api/editions/${encodeURIComponent(edition)}?as=${format}`,
  }),
};

export const sendGameToServer = (game: MovedGame) => request<Created>("/api/moved-games", game);

export const openTables = {
  /** Gives undefined if the server does not answer. */
  areOffered: async () => {
    const answer = await request<Catalog>("/api/catalog");
    return answer.ok ? answer.value.open_tables : undefined;
  },
  list: () => request<ListedTables>("/api/open-tables"),
  playNow: (wanted: PlayNow) => request<{ id: string }>("/api/play-now", wanted),
};
