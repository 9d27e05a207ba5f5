import { GAME_STYLES, type GameStyle } from "../app/games";
import { briefMoney, figure, localName, money, signedMoney, t } from "../i18n";
import type { Deed, Edition, Player, SeatInfo, Square, View } from "../transport";

const SET_COLOURS = ["brown", "light-blue", "pink", "orange", "red", "yellow", "green", "dark-blue"];
const DARK_COLOURS = ["brown", "red", "green", "dark-blue"];
/** Stations and utilities belong to no colour set. */
const SLATE = "#4d5566";

/** This number of buildings is drawn as a hotel. */
export const HOTEL = 5;

function isDark(colour: string): boolean {
  if (!colour.startsWith("#")) return DARK_COLOURS.includes(colour);
  const channel = (at: number) => (Number.parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2;
  return 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5) < 0.22;
}

function groupIntoSets({ squares }: Edition): Map<string, number[]> {
  const sets = new Map<string, number[]>();
  const deeds = [...squares.entries()].filter(([, square]) => square.price !== undefined);
  deeds.sort(([, a], [, b]) => Number(!a.group) - Number(!b.group));
  for (const [index, { group, kind }] of deeds) {
    const key = group ?? `:${kind}`;
    sets.set(key, [...(sets.get(key) ?? []), index]);
  }
  return sets;
}

/** Joins one view of a game to its edition, with the look-ups that the screens need. */
export class Snapshot {
  private cachedSets?: Map<string, number[]>;

  constructor(
    readonly edition: Edition,
    readonly view: View,
    readonly seats: readonly SeatInfo[],
    /** This seat is addressed as "you". It is null for a spectator, and where people share the device. */
    readonly you: number | null,
  ) {}

  get style(): GameStyle {
    return GAME_STYLES[this.edition.game];
  }

  /** Words an amount for a sentence, and `figure` one that stands alone in a table or a field. */
  money(amount: number): string {
    return money(amount, this.edition);
  }

  figure(amount: number): string {
    return figure(amount, this.edition);
  }

  signed(change: number): string {
    return signedMoney(change, this.edition);
  }

  /** Words an amount, and `briefSigned` a change, for a place with little room. */
  brief(amount: number): string {
    return briefMoney(amount, this.edition);
  }

  briefSigned(change: number): string {
    return signedMoney(change, this.edition, briefMoney);
  }

  player(seat: number): Player {
    return this.view.players[seat] as Player;
  }

  name(seat: number | null | undefined): string {
    return typeof seat === "number" ? this.player(seat).name : t("table-bank");
  }

  /** Gives the arguments for a message's subject. `you` chooses the person of its verbs. */
  subject(seat: number | null | undefined): { name: string; you: "yes" | "no" } {
    const you = typeof seat === "number" && seat === this.you;
    return { name: you ? t("table-you") : this.name(seat), you: you ? "yes" : "no" };
  }

  /** Gives a player's name as the object of a sentence. */
  object(seat: number | null | undefined): string {
    return typeof seat === "number" && seat === this.you ? t("table-you-object") : this.name(seat);
  }

  mark(seat: number): number {
    return this.seats[seat]?.mark ?? seat;
  }

  /** Gives the CSS custom properties for a player's colour, and for its tint. */
  seatColours(seat: number): Record<string, string> {
    const mark = this.mark(seat);
    return { "--seat": `var(--seat-${mark})`, "--seat-soft": `var(--seat-${mark}-soft)` };
  }

  square(index: number): Square {
    return this.edition.squares[index] as Square;
  }

  title(index: number): string {
    return localName(this.square(index).name);
  }

  /** Gives the board's own name for Jail or the Locker Room, or "" if it has neither. */
  jailTitle(): string {
    return localName(
      this.edition.squares.find(({ kind }) => kind === "jail" || kind === "locker-room")?.name,
    );
  }

  shortTitle(index: number): string {
    const { short, name } = this.square(index);
    return localName(short ?? name);
  }

  deed(index: number): Deed | undefined {
    return this.view.deeds[index];
  }

  /** Gives the seat that owns a deed or holds a cup. */
  owner(index: number): number | null {
    return this.deed(index)?.owner ?? this.view.cups?.[index]?.holder ?? null;
  }

  level(index: number): number {
    return this.view.buildings?.[index] ?? 0;
  }

  /** Words what a visitor would pay there now. */
  rent(index: number): string {
    const { rent = 0, times } = this.deed(index) ?? {};
    return times ? t("deed-times-roll", { times }) : this.money(rent);
  }

  stars(index: number): number {
    const { stars } = this.square(index);
    return typeof stars === "number" ? stars : 0;
  }

  isMortgaged(index: number): boolean {
    return this.view.mortgaged?.includes(index) ?? false;
  }

  /** Groups the deeds by set, in board order. The stations and the utilities come last, as two more sets. */
  sets(): Map<string, number[]> {
    this.cachedSets ??= groupIntoSets(this.edition);
    return this.cachedSets;
  }

  /** Lists the colour sets that a player owns whole. */
  wholeSets(seat: number): [group: string, deeds: number[]][] {
    const whole = (deeds: number[]) => deeds.every((i) => this.square(i).group && this.owner(i) === seat);
    return [...this.sets()].filter(([, deeds]) => whole(deeds));
  }

  /** Lists a player's deeds, set by set. */
  holdings(seat: number): number[] {
    return [...this.sets().values()].flat().filter((index) => this.owner(index) === seat);
  }

  /** Lists the colour sets that `seat` would complete by gaining and losing these deeds. */
  completed(seat: number, gained: readonly number[], lost: readonly number[] = []): string[] {
    const kept = (index: number) => this.owner(index) === seat && !lost.includes(index);
    const groups = new Set(gained.flatMap((index) => this.square(index).group ?? []));
    const sets = this.sets();
    return [...groups].filter((group) =>
      sets.get(group)?.every((index) => kept(index) || gained.includes(index)),
    );
  }

  setName(group: string): string {
    return localName(this.edition.groups?.[group]?.name ?? group);
  }

  /** Gives the CSS custom properties for a deed's colour, and for text on it. */
  colours(index: number): Record<string, string> {
    const { group } = this.square(index);
    const order = () => [...this.sets().keys()].indexOf(group ?? "") % SET_COLOURS.length;
    const colour = (group && (this.edition.groups?.[group]?.colour ?? SET_COLOURS[order()])) || SLATE;
    return {
      "--set": colour.startsWith("#") ? colour : `var(--${colour})`,
      "--on-set": isDark(colour) ? "#fff" : "var(--on-saffron)",
    };
  }

  deckName(deck: string): string {
    return localName(this.edition.squares.find((square) => square.deck === deck)?.name ?? deck);
  }
}
