import { formatNumber } from "../i18n";

/** Shows a code in the reader's digits, in two halves that are easy to read aloud. */
export function Code({ code }: { code: string }) {
  const digits = [...code].map((digit) => formatNumber(Number(digit)));
  const half = Math.ceil(digits.length / 2);
  return (
    <b class="spoken-code" dir="ltr" data-code={code}>
      <span>{digits.slice(0, half).join("")}</span> <span>{digits.slice(half).join("")}</span>
    </b>
  );
}
