import postcss from "postcss";
import { expect, test } from "vitest";
import { ARRAY_METHODS } from "./arrays";
import { cssFallbacks } from "./css-fallbacks";

const squeezed = (css: string) => css.replace(/\s*([{};])\s*/g, "$1").replaceAll(";}", "}");
const built = (css: string) => squeezed(postcss(cssFallbacks).process(css, { from: undefined }).css);

test.each([
  ["a { --b: max(1px, -2.5cqi) }", "a{--b: max(1px, calc(-2.5 * var(--cqi, 1cqi)))}"],
  ["a { font: 2dvh/1 b }", "a{font: calc(2 * var(--dvh, 1dvh))/1 b}"],
  ["a { container-type: size }", "--container: none / size"],
  [
    "@container b (min-width: 5px) and (max-height: 9px) { a::after { top: 0 } }",
    '}}a:where([data-container~="b:min:width:5"][data-container~="b:max:height:9"] *)::after{top: 0}',
  ],
  [
    "a { translate: calc(1px + 2%) 3px; transition: translate 1s }",
    "@supports not (scale: 1){a{transition: transform 1s;transform: translate(calc(1px + 2%), 3px) rotate(0) scale(1)}}",
  ],
  [
    "@keyframes a { from { scale: -1 1 } 50% { opacity: 0 } }",
    "{@keyframes a{from{transform: translate(0) rotate(0) scale(-1, 1)}50%{opacity: 0}}}",
  ],
  ["a { border: 0 color-mix(in srgb, var(--b) 70%, red) }", "{a{border: 0 var(--b)}}"],
  ["a { color: color-mix(in srgb, blue var(--b), red) }", "{a{color: red}}"],
])("%s has a fallback", (css, fallback) => {
  expect(built(css)).toContain(fallback);
});

const odd = (item: number) => item % 2;

test.each([
  ["findLast", [odd]],
  ["findLast", [() => false]],
  ["findLastIndex", [odd]],
  ["findLastIndex", [() => false]],
  ["toReversed", []],
  ["toSorted", []],
  ["toSorted", [(a: number, b: number) => a - b]],
  ["toSpliced", [1]],
  ["toSpliced", [1, 2, 7]],
  ["with", [-1, 7]],
] as const)("%s gives what the built-in gives", (name, given) => {
  const items = Object.freeze([3, 10, 5, 2]);
  expect(Reflect.apply(ARRAY_METHODS[name], items, given)).toEqual(
    Reflect.apply(Array.prototype[name], items, given),
  );
});
