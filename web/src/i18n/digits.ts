/** Persian (۱۲۳) and Arabic (١٢٣) digits as ASCII; JavaScript reads neither. */
export function latinDigits(text: string): string {
  // Both runs of ten start at a multiple of 16.
  return text.replace(/[۰-۹٠-٩]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

/** A whole number as people type it, in any digits, with or without separators; else null. */
export function parseWhole(text: string): number | null {
  const bare = latinDigits(text).replace(/[\s,٬،\p{Cf}]/gu, "");
  return /^\d{1,15}$/.test(bare) ? Number(bare) : null;
}
