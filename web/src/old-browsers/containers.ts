/** Does the work of container queries and their units, for the CSS that `css-fallbacks.ts` writes. */

const QUERY = /data-container~="([^"]+)"/g;

interface Container {
  name: string;
  /** Its height is measured too, so what it holds may not stretch it. */
  sized: boolean;
}

const containersBySelector = new Map<string, Container>();
/** Each is like `board:min:width:560`. */
const queries = new Set<string>();
const sheetsRead = new WeakSet<CSSStyleSheet>();
const containers = new Map<HTMLElement, Container>();

function readSheet(sheet: CSSStyleSheet): void {
  for (const rule of sheet.cssRules) {
    for (const [, query = ""] of rule.cssText.matchAll(QUERY)) queries.add(query);
    if (!(rule instanceof CSSStyleRule)) continue;
    const [name, type] = rule.style
      .getPropertyValue("--container")
      .split("/")
      .map((part) => part.trim());
    if (name) containersBySelector.set(rule.selectorText, { name, sized: type === "size" });
  }
  sheetsRead.add(sheet);
}

function measure(element: HTMLElement, size: DOMRectReadOnly): void {
  const container = containers.get(element);
  if (!container) return;
  const { width, height } = size;
  const lengths = container.sized
    ? { cqi: width, cqb: height, cqmin: Math.min(width, height) }
    : { cqi: width };
  for (const [unit, length] of Object.entries(lengths))
    element.style.setProperty(`--${unit}`, `${length / 100}px`);
  const met = [...queries].filter((query) => {
    const [name, bound, side, limit] = query.split(":");
    const length = side === "width" ? width : height;
    return name === container.name && (bound === "min" ? length >= Number(limit) : length <= Number(limit));
  });
  element.dataset.container = met.join(" ");
}

const sizes = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) measure(target as HTMLElement, contentRect);
});

function findContainers(): void {
  for (const sheet of document.styleSheets) if (!sheetsRead.has(sheet)) readSheet(sheet);
  for (const element of containers.keys()) {
    if (element.isConnected) continue;
    containers.delete(element);
    sizes.unobserve(element);
  }
  for (const [selector, container] of containersBySelector) {
    for (const element of document.querySelectorAll<HTMLElement>(selector)) {
      if (containers.has(element)) continue;
      containers.set(element, container);
      if (container.sized) element.style.contain = "size";
      sizes.observe(element);
    }
  }
}

export function followContainers(): void {
  new MutationObserver(findContainers).observe(document, { childList: true, subtree: true });
  findContainers();
}
