/** The array methods of ES2023, which `tsconfig.json` lets every file use. */

type Test = (item: unknown, index: number, items: unknown[]) => unknown;

export const ARRAY_METHODS = {
  findLastIndex(this: unknown[], test: Test) {
    let index = this.length - 1;
    while (index >= 0 && !test(this[index], index, this)) index--;
    return index;
  },
  findLast(this: unknown[], test: Test) {
    return this[this.findLastIndex(test)];
  },
  toReversed(this: unknown[]) {
    return [...this].reverse();
  },
  toSorted(this: unknown[], compare?: (a: unknown, b: unknown) => number) {
    return [...this].sort(compare);
  },
  toSpliced(this: unknown[], ...change: Parameters<unknown[]["splice"]>) {
    const copy = [...this];
    copy.splice(...change);
    return copy;
  },
  with(this: unknown[], index: number, item: unknown) {
    return this.toSpliced(index, 1, item);
  },
};

export function addArrayMethods(): void {
  for (const [name, value] of Object.entries(ARRAY_METHODS))
    if (!(name in []))
      Object.defineProperty(Array.prototype, name, { value, writable: true, configurable: true });
}
