import { expect, it } from "vitest";
import { fit } from "./fit-text";

const measure = (text: string) => text.length / 2;
const room = { width: 30, height: 24, size: 10 };

it("leaves a short name alone", () => {
  expect(fit("Strand", room, measure)).toEqual({ lines: ["Strand"], size: 10, whole: true });
});

it("wraps before it shrinks", () => {
  expect(fit("Pall Mall", room, measure)).toEqual({ lines: ["Pall", "Mall"], size: 10, whole: true });
});

it("shrinks before it cuts", () => {
  expect(fit("Coventry", room, measure)).toEqual({ lines: ["Coventry"], size: 7.5, whole: true });
});

it("cuts what no legible size can hold", () => {
  expect(fit("Northumberland Avenue", room, measure).lines).toEqual(["Northum…", "Avenue"]);
});

it("drops no word without a sign", () => {
  expect(fit("Old Kent Road", { ...room, height: 12 }, measure).lines).toEqual(["Old Ken…"]);
});

it("breaks at a soft hyphen only a word that does not fit", () => {
  const lines = (width: number) => fit("Picca\u00addilly", { ...room, width }, measure).lines;
  expect(lines(30)).toEqual(["Picca-", "dilly"]);
  expect(lines(50)).toEqual(["Piccadilly"]);
});
