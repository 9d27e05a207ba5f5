/** Finds what a source file uses that the oldest Chromium lacks, by MDN's compatibility data. Tests use it. */

import { createRequire } from "node:module";
import type { CompatData, Identifier } from "@mdn/browser-compat-data/types";
import postcss, { type AtRule, type Node } from "postcss";
import selectorParser from "postcss-selector-parser";
import valueParser from "postcss-value-parser";
import { type ESTree, parseSync, Visitor } from "vite";
import { ARRAY_METHODS } from "./arrays";
import { cssFallbacks, TRANSFORMS, UNITS } from "./css-fallbacks";
import { OLDEST_CHROMIUM } from "./vite-plugin";

const { api, css, html, javascript }: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** A name that the data does not have is not a feature of browsers, and so is not newer. */
function isNewer(feature?: Identifier): boolean {
  const support = feature?.__compat?.support.chrome;
  if (!support) return false;
  return ![support].flat().some(({ version_added, prefix, alternative_name, flags }) => {
    const plain = version_added && !prefix && !alternative_name && !flags;
    return plain && Number(version_added.replace("≤", "")) <= OLDEST_CHROMIUM;
  });
}

const partsOf = (feature: Identifier = {}) =>
  Object.entries(feature).filter(([name]) => name !== "__compat") as [string, Identifier][];

const nestedPartsOf = (feature?: Identifier): [string, Identifier][] =>
  partsOf(feature).flatMap((part) => [part, ...nestedPartsOf(part[1])]);

/** Gives the names that belong to newer features only. */
function onlyNewer(features: [string, Identifier][]): Set<string> {
  const older = new Set(features.filter(([, feature]) => !isNewer(feature)).map(([name]) => name));
  return new Set(features.map(([name]) => name).filter((name) => !older.has(name)));
}

const NEWER_FUNCTIONS = onlyNewer(nestedPartsOf(css.types));
/** The data does not list units by their names. */
const NEWER_UNITS = /^([dls]v|cq)(w|h|i|b|min|max)$|^(vi|vb|r?lh|r?cap|r?ic|rex|rch)$/;
const WITH_FALLBACKS = [...UNITS, ...TRANSFORMS, "container", "container-type", "@container", "color-mix()"];

function isGuarded(node?: Node): boolean {
  return !!node && ((node as AtRule).name === "supports" || isGuarded(node.parent));
}

/** Lists what has no fallback, from the build or in an `@supports` rule. */
export function newerInCss(source: string): string[] {
  const found: string[] = [];
  const note = (newer: boolean, name: string) => newer && found.push(name);
  postcss.parse(source).walk((node) => {
    if (isGuarded(node)) return;
    if (node.type === "atrule") {
      const rule = css["at-rules"]?.[node.name];
      note(isNewer(rule), `@${node.name}`);
      for (const [, word = ""] of node.params.matchAll(/\(([\w-]+)/g)) note(isNewer(rule?.[word]), word);
    } else if (node.type === "rule" && (node.parent as AtRule).name !== "keyframes") {
      selectorParser()
        .astSync(node.selector)
        .walkPseudos((pseudo) => {
          note(isNewer(css.selectors?.[pseudo.value.replace(/^:+/, "")]), `${pseudo}`.trim());
          note(pseudo.value.startsWith(":nth") && / of /.test(`${pseudo}`), `${pseudo}`);
        });
    } else if (node.type === "decl") {
      const property = css.properties?.[node.prop];
      note(isNewer(property), node.prop);
      valueParser(node.value).walk(({ type, value }) => {
        if (type === "function") note(NEWER_FUNCTIONS.has(value), `${value}()`);
        if (type !== "word") return;
        const { unit = "" } = valueParser.unit(value) || {};
        note(NEWER_UNITS.test(unit), unit);
        note(!isNewer(property) && isNewer(property?.[value]), `${node.prop}: ${value}`);
      });
    }
  });
  const { messages } = postcss(cssFallbacks).process(source, { from: undefined });
  return [...found.filter((name) => !WITH_FALLBACKS.includes(name)), ...messages.map(({ text }) => text)];
}

const camelCase = (name: string) => name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
const OWNERS = new Map([...partsOf(api), ...partsOf(javascript.builtins)]);
const INSTANCES: Record<string, Identifier | undefined> = {
  crypto: api.Crypto,
  document: api.Document,
  navigator: api.Navigator,
};
const NEWER_GLOBALS = onlyNewer([...OWNERS, ...partsOf(api.Window)]);
const NEWER_MEMBERS = onlyNewer([
  ...OWNERS,
  ...[...OWNERS.values()].flatMap((owner) => partsOf(owner)),
  ...partsOf(css.properties).map(([name, feature]): [string, Identifier] => [camelCase(name), feature]),
]);
/** The build's fallbacks reach only style sheets, and not the styles and selectors that a script holds. */
const NEWER_CSS_TEXT = /(?<=^|\d)([dls]v[whib]|cq([whib]|min|max))\b|:has\(|color-mix\(/g;

const nameOf = (node: ESTree.Node) =>
  node.type === "Identifier" || node.type === "JSXIdentifier" ? node.name : "";

/** Lists what a script uses unguarded by `?.`, and adds the members that it declares to `ours`. */
function newerInScript(file: string, source: string, ours: Set<string>): string[] {
  const found: string[] = [];
  const guarded = new Set<ESTree.Node>();
  const note = (newer: boolean, name: string) => void (newer && found.push(name));
  const noteText = (text: string) => void found.push(...(text.match(NEWER_CSS_TEXT) ?? []));
  const declare = ({ key }: { key: ESTree.Node }) => void ours.add(nameOf(key));
  const isDeclared = (name: string) =>
    new RegExp(`(import [^;]*|class |function |const )\\b${name}\\b`).test(source);
  const noteGlobal = (name: string) => note(NEWER_GLOBALS.has(name) && !isDeclared(name), name);
  new Visitor({
    CallExpression: ({ callee, optional }) =>
      optional ? void guarded.add(callee) : noteGlobal(nameOf(callee)),
    NewExpression: ({ callee }) => noteGlobal(nameOf(callee)),
    MemberExpression(node) {
      if (node.optional) guarded.add(node.object);
      if (node.computed || guarded.has(node)) return;
      const [object, name] = [nameOf(node.object), nameOf(node.property)];
      const owner = INSTANCES[object] ?? OWNERS.get(object);
      const member = owner?.[`${name}_static`] ?? owner?.[name];
      noteGlobal(object);
      if (member) note(isNewer(member), `${object}.${name}`);
      else note(NEWER_MEMBERS.has(name), `.${name}`);
    },
    JSXOpeningElement({ name: tag, attributes }) {
      const element = html.elements?.[nameOf(tag)];
      note(isNewer(element), `<${nameOf(tag)}>`);
      for (const attribute of element ? attributes : []) {
        const name = attribute.type === "JSXAttribute" ? nameOf(attribute.name).toLowerCase() : "";
        note(isNewer(element?.[name] ?? html.global_attributes?.[name]), `${name}=`);
      }
    },
    Property(node) {
      declare(node);
      note(
        TRANSFORMS.includes(nameOf(node.key)) && /\.animate\(|style=/.test(source),
        `${nameOf(node.key)}:`,
      );
    },
    PropertyDefinition: declare,
    MethodDefinition: declare,
    TSPropertySignature: declare,
    TSMethodSignature: declare,
    Literal: ({ value }) => noteText(String(value)),
    TemplateElement: ({ value }) => noteText(value.raw),
  }).visit(parseSync(file, source).program);
  return found;
}

/**
 * Lists the newer built-ins by file. It knows no types, so it passes a member whose name an older built-in or
 * one of these scripts also has. `tsc` is exact for the language's own built-ins.
 */
export function newerInScripts(sources: Record<string, string>): [file: string, feature: string][] {
  const ours = new Set(Object.keys(ARRAY_METHODS));
  return Object.entries(sources)
    .flatMap(([file, source]) =>
      newerInScript(file, source, ours).map((name): [string, string] => [file, name]),
    )
    .filter(([, name]) => !(name.startsWith(".") && ours.has(name.slice(1))));
}
