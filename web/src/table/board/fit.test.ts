import { expect, it } from "vitest";
import { fit } from "./fit";

const measure = (text: string) => text.length / 2;
const room = { width: 30, lines: 2, size: 10 };

it("leaves a short name alone", () => {
  expect(fit("Strand", room, measure)).toEqual({ lines: ["Strand"], size: 10 });
});

it("wraps before it shrinks", () => {
  expect(fit("Pall Mall", room, measure)).toEqual({ lines: ["Pall", "Mall"], size: 10 });
});

it("shrinks before it cuts", () => {
  expect(fit("Coventry", room, measure)).toEqual({ lines: ["Coventry"], size: 7.5 });
});

it("cuts what no legible size can hold", () => {
  expect(fit("Northumberland Avenue", room, measure).lines).toEqual(["Northum…", "Avenue"]);
});
