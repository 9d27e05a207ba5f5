import type { Entry, NewTournament, Ruling, TournamentInfo, TournamentMade } from "../protocol";
import { request } from "./http";

const url = (id: string) => `/api/tournaments/${encodeURIComponent(id)}`;

/** A tournament needs a server. docs/tournaments.md lists these routes. */
export const tournaments = {
  create: (wanted: NewTournament) => request<TournamentMade>("/api/tournaments", wanted),
  read: (id: string, tokens: string[]) => request<TournamentInfo>(url(id), undefined, tokens),
  join: (id: string, tokens: string[], entry: Entry) =>
    request<TournamentInfo>(`${url(id)}/entrants`, entry, tokens),
  startRound: (id: string, tokens: string[], after: number) =>
    request<TournamentInfo>(`${url(id)}/rounds`, { after }, tokens),
  rule: (id: string, tokens: string[], ruling: Ruling) =>
    request<TournamentInfo>(`${url(id)}/rulings`, ruling, tokens),
  qrCodeUrl: (id: string, link: number, code: string) => `${url(id)}/qr.svg?link=${link}&code=${code}`,
  spreadsheetUrl: (id: string, language: string) => `${url(id)}/standings.xlsx?lang=${language}`,
};
