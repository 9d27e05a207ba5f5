/** A PostCSS plugin that gives old browsers a way to draw the newer CSS that the screens are written in. */

import { AtRule, type Declaration, list, type Plugin, type Result, type Root, type Rule } from "postcss";
import selectorParser from "postcss-selector-parser";
import valueParser from "postcss-value-parser";

/** `containers.ts` and `index.ts` set a custom property for each of these units where it is unknown. */
export const UNITS = ["cqi", "cqb", "cqmin", "dvh"];
export const TRANSFORMS = ["translate", "rotate", "scale"];

function unitsToProperties(declaration: Declaration): void {
  const value = valueParser(declaration.value).walk((node) => {
    const size = node.type === "word" && valueParser.unit(node.value);
    if (size && UNITS.includes(size.unit))
      node.value = `calc(${size.number} * var(--${size.unit}, 1${size.unit}))`;
  });
  declaration.value = value.toString();
}

/** An old browser drops `container`, so `containers.ts` reads it from a custom property. */
function markContainer(declaration: Declaration, result: Result): void {
  const { prop, value, parent } = declaration;
  if (parent?.parent?.type !== "root") declaration.warn(result, "A container must be one at every size.");
  declaration.cloneAfter({ prop: "--container", value: prop === "container" ? value : `none / ${value}` });
}

/** Repeats a query's rules for whatever lies inside a container that `containers.ts` has marked. */
function repeatQuery(query: AtRule, result: Result): void {
  const [name, ...conditions] = list.space(query.params).filter((word) => word !== "and");
  const limits = conditions.map((text) => /^\((min|max)-(width|height): *([\d.]+)px\)$/.exec(text));
  if (limits.length === 0 || limits.includes(null)) {
    query.warn(result, "A container query needs a name, and limits such as (min-width: 560px).");
    return;
  }
  const marks = limits.map((limit) => `[data-container~="${[name, ...(limit ?? []).slice(1)].join(":")}"]`);
  const inside = selectorParser((selectors) =>
    selectors.each((selector) => {
      const condition = selectorParser.pseudo({ value: `:where(${marks.join("")} *)` });
      const pseudoElement = selector.nodes.find(selectorParser.isPseudoElement);
      if (pseudoElement) selector.insertBefore(pseudoElement, condition);
      else selector.append(condition);
    }),
  );
  const copy = query.clone();
  copy.walkRules((rule) => {
    rule.selector = inside.processSync(rule.selector);
  });
  query.after(copy.nodes ?? []);
}

function joinTransforms(rule: Rule): void {
  const values = new Map<string, string>();
  rule.walkDecls((declaration) => {
    const { prop, value } = declaration;
    if (prop.startsWith("transition")) declaration.value = value.replace(TRANSFORM_NAME, "transform");
    else if (prop === "transform" || TRANSFORMS.includes(prop)) values.set(prop, declaration.remove().value);
  });
  if (values.size === 0) return;
  const given = (prop: string) => (values.get(prop) === "none" ? undefined : values.get(prop));
  // All three are always written, since an animation keeps whole turns only between lists that match.
  const steps = TRANSFORMS.map((prop) => {
    const value = given(prop) ?? (prop === "scale" ? "1" : "0");
    return `${prop}(${list.space(value).join(", ")})`;
  });
  rule.append({
    prop: "transform",
    value: [...steps, given("transform") ?? []].flat().join(" "),
    source: rule.source,
  });
}
const TRANSFORM_NAME = new RegExp(`\\b(${TRANSFORMS.join("|")})\\b`, "g");

/** A mix becomes its first colour if that is known to be over half of it, and else its second. */
function unmix(value: string): string {
  return valueParser.stringify(valueParser(value).nodes, (node) => {
    if (node.type !== "function" || node.value !== "color-mix") return undefined;
    const [, first = [], second = []] = list.comma(valueParser.stringify(node.nodes)).map(list.space);
    const share = first[1] ? Number.parseFloat(first[1]) : 100 - Number.parseFloat(second[1] ?? "50");
    return unmix((share > 50 ? first : second)[0] ?? "");
  });
}

function unmixColours(rule: Rule): void {
  rule.walkDecls((declaration) => {
    declaration.value = unmix(declaration.value);
  });
}

/** Follows each rule or animation that has a declaration which `needs` a feature with a copy that does not. */
function addCopies(
  root: Root,
  feature: string,
  needs: (each: Declaration) => boolean,
  change: (rule: Rule) => void,
) {
  const originals = new Set<Rule | AtRule>();
  root.walkDecls((declaration) => {
    const rule = declaration.parent as Rule;
    const outer = rule.parent as AtRule;
    if (needs(declaration)) originals.add(outer.name === "keyframes" ? outer : rule);
  });
  for (const original of originals) {
    const fallback = new AtRule({ name: "supports", params: `not (${feature})`, source: original.source });
    fallback.append(original.clone());
    fallback.walkRules(change);
    original.after(fallback);
  }
}

const movesApart = ({ prop, value }: Declaration) =>
  TRANSFORMS.includes(prop) || (prop.startsWith("transition") && value.search(TRANSFORM_NAME) >= 0);

export const cssFallbacks: Plugin = {
  postcssPlugin: "css-fallbacks",
  OnceExit(root, { result }) {
    root.walkDecls(unitsToProperties);
    root.walkDecls(/^container(-type)?$/, (declaration) => markContainer(declaration, result));
    root.walkAtRules("container", (query) => repeatQuery(query, result));
    addCopies(
      root,
      "color: color-mix(in srgb, red, red)",
      ({ value }) => value.includes("color-mix("),
      unmixColours,
    );
    addCopies(root, "scale: 1", movesApart, joinTransforms);
  },
};
