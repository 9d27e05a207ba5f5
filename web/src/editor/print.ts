/**
 * Prints the set from this very page, since phones print a frame badly or not at all. The page's
 * Content-Security-Policy refuses styles in markup, so they are set through the CSSOM.
 */

const ONLY_THE_SET = `
  html { background: none !important; }
  body > :not(.printed-set) { display: none !important; }
  body > .printed-set { display: block !important; }`;

let removeLast = () => {};

/** Makes the page print as itself again. */
export const forgetPrinted = () => removeLast();

/** `html` is from `dorehami.lab.printing`, which escapes the author's text, quotation marks included. */
export async function printSet(html: string): Promise<void> {
  forgetPrinted();
  const [styles = "", css = ""] = /<style>(.*?)<\/style>/s.exec(html) ?? [];
  const bare = html.replace(styles, "").replace(/(\s)style="/g, '$1data-style="');
  const page = new DOMParser().parseFromString(bare, "text/html");
  for (const element of page.querySelectorAll<HTMLElement>("[data-style]")) {
    element.style.cssText = element.dataset.style ?? "";
  }
  const sheet = new CSSStyleSheet({ media: "print" });
  sheet.replaceSync(css + ONLY_THE_SET);
  const { lang, dir } = page.documentElement;
  const host = Object.assign(document.createElement("div"), { className: "printed-set", lang, dir });
  // The shadow keeps the page's own styles off the set.
  const shadow = host.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = [sheet];
  shadow.append(...page.body.childNodes);
  document.adoptedStyleSheets = [sheet];
  document.body.append(host);
  removeLast = () => {
    host.remove();
    document.adoptedStyleSheets = [];
  };
  await document.fonts
    .load(`1em ${getComputedStyle(host).fontFamily}`, shadow.textContent ?? "")
    .catch(() => {});
  print();
}
