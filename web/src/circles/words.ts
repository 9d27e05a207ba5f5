import { formatDate, formatList, formatNumber, loadWords, t } from "../i18n";
import { locale } from "../i18n/language";
import type { CircleGame, CircleInfo, MemberInfo, Placed, SeasonInfo } from "../transport";

const WORDS = import.meta.glob<string>("./*/circles/*.ftl", {
  base: "../../../src/dorehami/locales",
  query: "?raw",
  import: "default",
});

let words: Promise<void> | undefined;

export function loadCircleWords(): Promise<void> {
  words ??= loadWords(WORDS);
  return words;
}

export const sayDay = (seconds: number) => formatDate(new Date(seconds * 1000));

export const nameOf = ({ name }: { name: string }) => name || t("circle-nameless");

export const memberOf = ({ members }: CircleInfo, id: number): MemberInfo =>
  members.find((member) => member.id === id) ?? { id, name: "", mark: 0, has_phone: false, gone: true };

export const presentIn = ({ members }: CircleInfo) => members.filter(({ gone }) => !gone);

export function saySpan({ began, ended }: SeasonInfo): string {
  const from = sayDay(began);
  return ended === null ? t("circle-since", { from }) : t("circle-span", { from, to: sayDay(ended) });
}

/** Names the champions, or those who are ahead. */
export function sayLeaders(circle: CircleInfo): string {
  const { lines, ended } = circle.season;
  const first = lines
    .filter(({ place }) => place === 1)
    .map(({ member }) => nameOf(memberOf(circle, member)));
  if (first.length === 0) return t("circle-no-games");
  return t(ended === null ? "circle-ahead" : "circle-champion", {
    names: formatList(first),
    count: first.length,
  });
}

export function sayWinners({ finishers }: CircleGame): string {
  const winners = finishers.filter(({ place }) => place === 1);
  return t("home-won", { names: formatList(winners.map(nameOf)), count: winners.length });
}

export const sayFinisher = (finisher: Placed) => (finisher.bot ? t(`level-${finisher.bot}`) : "");

/** Gives a change in the chance of winning in points, with its sign on the left in every language. */
export function sayPlay(play: number): string {
  const points = Math.round(play * 100);
  return `\u2066${points < 0 ? "−" : "+"}${formatNumber(Math.abs(points))}\u2069`;
}

/** A rating is written as a year is, with no separator. */
export const sayRating = (rating: number) => rating.toLocaleString(locale.value, { useGrouping: false });
