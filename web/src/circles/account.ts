/** Who this device's lasting player is, and what the device remembers of them for when it is offline. */

import { myName } from "../lobby/names";
import { myMark } from "../lobby/TokenPicker";
import { summaryOf } from "../session/my-games";
import { playerToken } from "../session/player";
import { changeSaved, forgetTable, savedTable, savedTables } from "../session/saved-tables";
import {
  type CircleCommand,
  type CircleHost,
  type CircleInfo,
  loadCircleHost,
  type Me,
  ok,
  type Result,
  randomHex,
  transport,
} from "../transport";
import { stored } from "../ui";

export const PLAYER_TOKEN = /me-[\w-]{32,125}/;
/** A new device lists this many of the player's latest tables. */
const MOST_TABLES_RESTORED = 40;

const isObject = (value: unknown) => typeof value === "object";

export const me = stored<Me | null>("me", null, isObject);
export const circles = stored<Record<string, CircleInfo>>("circles", {}, isObject);
/** The server keeps only the hash of a circle's link, so the devices that have seen it remember it. */
export const invitations = stored<Record<string, string>>("invitations", {}, isObject);
/** A new token is kept here before it is sent, so that a lost answer cannot lose the player. */
const nextToken = stored("next-player", "");

const newToken = () => `me-${randomHex(24)}`;

export async function ask<T>(
  call: (host: CircleHost, token: string) => Promise<Result<T>>,
): Promise<Result<T>> {
  const host = await loadCircleHost();
  return host.ok ? call(host.value, playerToken.peek()) : host;
}

/** The seats that came with a private link are opened by the player's token, so they follow it. */
function switchToken(token: string): void {
  const old = playerToken.peek();
  for (const { id, tokens } of savedTables().filter(({ tokens }) => tokens.includes(old))) {
    const kept = tokens.map((each) => (each === old ? token : each)).filter(Boolean);
    if (kept.length === 0) forgetTable(id);
    else changeSaved(id, (saved) => Object.assign(saved, { tokens: kept }));
  }
  playerToken.value = token;
  nextToken.value = "";
}

export function signOut(): void {
  switchToken("");
  me.value = null;
  circles.value = {};
  invitations.value = {};
}

/** Says whether the table needs no more asking for. */
async function restoreSeat(id: string, token: string): Promise<boolean> {
  const [read, catalog] = await Promise.all([transport.readTable(id, [token]), transport.catalog()]);
  if (!read.ok) return read.code === "no_table" || read.code === "damaged";
  const { table, seat, view } = read.value;
  const board = catalog.ok ? catalog.value.editions.find((each) => each.id === table.settings.edition) : null;
  if (seat === undefined) return true;
  changeSaved(id, (saved) => {
    saved.tokens.push(token);
    saved.summary = {
      ...summaryOf(table, [seat], view ?? undefined, board?.name ?? ""),
      seen: table.created * 1000,
    };
  });
  return true;
}

/** A table is added once, so that it stays forgotten if the player takes it off the first page. */
async function remember(found: Me, token: string): Promise<Result<Me>> {
  const known = me.peek()?.tables ?? [];
  const lacking = found.tables
    .slice(-MOST_TABLES_RESTORED)
    .filter((id) => !known.includes(id) && !savedTable(id).summary?.seats.length);
  const done = await Promise.all(lacking.map((id) => restoreSeat(id, token)));
  if (token !== playerToken.peek()) return ok(found);
  me.value = { ...found, tables: found.tables.filter((id) => done[lacking.indexOf(id)] !== false) };
  const current = Object.entries(circles.peek()).filter(([id]) =>
    found.circles.some((each) => each.id === id),
  );
  circles.value = Object.fromEntries(current);
  return ok(found);
}

export async function refreshMe(): Promise<Result<Me>> {
  const token = playerToken.peek();
  const found = await ask((host) => host.me(token));
  if (found.ok) return remember(found.value, token);
  if (found.code !== "no_player" || !token) return found;
  if (token === playerToken.peek()) {
    if (nextToken.peek()) switchToken(nextToken.peek());
    else signOut();
  }
  return playerToken.peek() ? refreshMe() : found;
}

/** Makes the device's owner a lasting player, unless they are one. */
export async function becomePlayer(name: string): Promise<Result<unknown>> {
  if (playerToken.peek()) return ok(null);
  const token = newToken();
  const made = await ask((host) => host.createPlayer(token, { name, mark: myMark.peek(), token }));
  if (!made.ok) return made;
  switchToken(token);
  myName.value = name;
  return refreshMe();
}

/** Takes on the player of a private link. What was played here before was perhaps someone else's. */
export async function signIn(token: string): Promise<Result<Me>> {
  const found = await ask((host) => host.me(token));
  if (!found.ok) return found;
  const isSame = me.peek()?.id === found.value.id;
  if (!isSame) {
    signOut();
    const finished = savedTables().filter(({ summary, circle }) => summary?.phase === "over" && !circle);
    for (const { id } of finished) changeSaved(id, (saved) => Object.assign(saved, { notMine: true }));
  }
  switchToken(token);
  [myName.value, myMark.value] = [found.value.name, found.value.mark];
  return remember(found.value, token);
}

export async function replaceToken(): Promise<Result<unknown>> {
  const token = nextToken.peek() || newToken();
  nextToken.value = token;
  const replaced = await ask((host, old) => host.aboutMe(old, { type: "replace_token", token }));
  if (replaced.ok) switchToken(token);
  return !replaced.ok && replaced.code === "no_player" ? refreshMe() : replaced;
}

export async function refreshCircle(id: string): Promise<Result<CircleInfo>> {
  const found = await ask((host, token) => host.circle(token, id, null, null));
  if (found.ok) circles.value = { ...circles.peek(), [id]: found.value };
  return found;
}

/** Settles once the circle shows the command's effect. */
export async function order(id: string, command: CircleCommand): Promise<Result<unknown>> {
  const answer = await ask((host, token) => host.aboutCircle(token, id, command));
  if (!answer.ok) return answer;
  const found = await refreshMe();
  if (found.ok && found.value.circles.some((circle) => circle.id === id)) await refreshCircle(id);
  return answer;
}

export function keepInvitation(id: string, invitation: string): void {
  invitations.value = { ...invitations.peek(), [id]: invitation };
}
