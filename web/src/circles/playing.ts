/** The ways from a circle to one of its games. Each gives the table's id. */

import { createTable } from "../session";
import { changeSaved, forgetTable, savedTable } from "../session/saved-tables";
import {
  type CircleInfo,
  type MemberInfo,
  mapResult,
  type NewTable,
  ok,
  oneDeviceTransport,
  type Result,
  randomHex,
  type Transport,
  transport,
} from "../transport";
import { MARKS } from "../ui";
import { refreshCircle, refreshMe } from "./account";
import { countIn, follow } from "./sending";

/** Each member gets their own token, unless someone before them has it. */
function seatsFor(members: MemberInfo[]): NewTable["seats"] {
  const marks = members.map(({ mark }) => mark);
  return members.map(({ name, mark }, nth) => ({ name, mark: marks.indexOf(mark) === nth ? mark : null }));
}

/** Gives the usual board's name at this host. The circle's own board is uploaded anew, since uploads expire. */
export async function usualEdition(where: Transport, { board, usual }: CircleInfo): Promise<Result<string>> {
  return board ? mapResult(await where.uploadBoard("", board), ({ id }) => id) : ok(usual.edition);
}

async function usualTable(
  where: Transport,
  circle: CircleInfo,
  members: MemberInfo[],
  more: Partial<NewTable>,
) {
  const edition = await usualEdition(where, circle);
  if (!edition.ok) return edition;
  return createTable(where, { ...circle.usual, edition: edition.value, seats: seatsFor(members), ...more });
}

export async function playHere(circle: CircleInfo, members: MemberInfo[], banker: boolean) {
  const made = await usualTable(oneDeviceTransport, circle, members, { banker });
  if (made.ok) void countIn(made.value, circle.id);
  return made;
}

/** Sits down if there is a seat to be had. Otherwise the lobby says why, or the game can be watched. */
async function sitAt(id: string, { name, mark }: MemberInfo): Promise<Result<string>> {
  const read = await transport.readTable(id, savedTable(id).tokens);
  if (!read.ok) return read;
  const { table, seat } = read.value;
  if (seat === undefined && table.phase === "lobby") {
    const token = randomHex(24);
    changeSaved(id, ({ tokens }) => tokens.push(token));
    const free = [mark, ...MARKS].find((each) => table.seats.every((other) => other.mark !== each));
    await transport.sendOnce(id, [], { type: "join", name, mark: free, token });
  }
  return ok(id);
}

/** Joins the circle's `table`, or else its lobby, which is opened if there is none. */
export async function playTonight(circleId: string, table?: string): Promise<Result<string>> {
  // The player may have sat down already, on another device.
  const [found] = await Promise.all([refreshCircle(circleId), refreshMe()]);
  if (!found.ok) return found;
  const circle = found.value;
  const own = circle.members.find(({ id }) => id === circle.me) as MemberInfo;
  const open = table ?? circle.open.findLast(({ started }) => !started)?.table;
  const joined = open && (await sitAt(open, own));
  if (joined && (joined.ok || joined.code !== "no_table")) return joined;
  const made = await usualTable(transport, circle, [own], { lobby: true });
  if (!made.ok) return made;
  changeSaved(made.value, (saved) => Object.assign(saved, { circle: circleId }));
  const followed = await follow(savedTable(made.value), { tonight: !open });
  const first = followed.ok ? followed.value.table : undefined;
  if (!first || first === made.value) return made;
  // Another member tapped at the same moment.
  forgetTable(made.value);
  return sitAt(first, own);
}
