import { LANGUAGES } from "../i18n";
import type { SeatInfo } from "../transport";

/** Each character has a face, a name in every language and its own remarks. */
export const CHARACTERS = ["kaveh", "shirin", "rostam", "tara", "arash", "mina", "sohrab", "leyli"] as const;
export type Character = (typeof CHARACTERS)[number];

/** A table keeps the names that it was made with, so a name is looked for in every language. */
function namesake(name: string): Character | undefined {
  return CHARACTERS.find((_, nth) => Object.values(LANGUAGES).some(({ bots }) => bots?.[nth] === name));
}

/** Gives a bot the character that it is named after, or else one that no other bot at the table has. */
export function characterOf(seats: readonly SeatInfo[], seat: number): Character | undefined {
  const namesakes = seats.map(({ bot, name }) => (bot ? namesake(name) : undefined));
  const named = namesakes.map((each, at) => (namesakes.indexOf(each) === at ? each : undefined));
  if (!seats[seat]?.bot || named[seat]) return named[seat];
  const nth = seats.slice(0, seat).filter(({ bot }, other) => bot && !named[other]).length;
  return CHARACTERS.filter((character) => !named.includes(character))[nth];
}
