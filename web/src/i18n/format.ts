import { direction, language, locale } from "./language";

/** A name or a text of an edition: one string, or one for each language. */
export type LocalText = string | { [code: string]: string | undefined };

export const withoutIsolates = (text: string) => text.replace(/[\u2066-\u2069]/g, "");

export function formatNumber(value: number): string {
  return value.toLocaleString(locale.value);
}

/** A share from 0 to 1, in whole per cent. */
export function formatPercent(share: number): string {
  return share.toLocaleString(locale.value, { style: "percent" });
}

const BRIEF: Intl.NumberFormatOptions = { notation: "compact", maximumSignificantDigits: 3 };
const BRIEF_FROM = 100_000;

/**
 * A number for a place with little room: whole while it is short, and then as 1.2M or «۱٫۲ میلیون». The
 * digits are cut and not rounded, so that cash is never overstated.
 */
export function briefNumber(value: number): string {
  if (Math.abs(value) < BRIEF_FROM) return formatNumber(value);
  const unit = 10 ** Math.max(0, String(Math.abs(value)).length - 3);
  // The mark keeps the number before its word on the board too, which is never mirrored.
  const mark = direction.value === "rtl" ? "\u200f" : "";
  return mark + (Math.trunc(value / unit) * unit).toLocaleString(locale.value, BRIEF);
}

/** Minutes and seconds, as 0:18. */
export function formatClock(seconds: number): string {
  const whole = Math.max(0, Math.ceil(seconds));
  const rest = (whole % 60).toLocaleString(locale.value, { minimumIntegerDigits: 2 });
  return `${formatNumber(Math.floor(whole / 60))}:${rest}`;
}

/** The day in the language's own calendar: Jalali in Persian. */
export function formatDate(date: Date): string {
  return date.toLocaleDateString(locale.value, { day: "numeric", month: "long", year: "numeric" });
}

export function formatTime(date: Date): string {
  return date.toLocaleTimeString(locale.value, { hour: "numeric", minute: "2-digit" });
}

/** Text that a person typed, fenced so that its direction cannot scramble the sentence around it. */
export function isolate(text: string): string {
  return `\u2068${withoutIsolates(text)}\u2069`;
}

/** "Sara, Omid and Negar". */
export function formatList(items: readonly string[]): string {
  // Persian puts no comma before its "and", though the browsers' list format does.
  return new Intl.ListFormat(locale.value).format(items.map(isolate)).replace(/،\u200f? و /, " و ");
}

export function localName(text: LocalText | null | undefined): string {
  if (!text || typeof text === "string") return text ?? "";
  return text[language.value] ?? text.en ?? Object.values(text)[0] ?? "";
}
