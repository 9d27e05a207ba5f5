// Added to a page by same_screen.py before it loads.
window.rawTexts = new Set();
// A message's id, an argument that Fluent was not given, or a missing value.
const RAW = /^[a-z]+(-[a-z_]+)+$|\{\$?[\w-]+\}|\b(undefined|null|NaN)\b/;
new MutationObserver((changes) => {
  for (const { target, addedNodes, type } of changes) {
    for (const node of type === "characterData" ? [target] : addedNodes) {
      const texts = document.createTreeWalker(node, NodeFilter.SHOW_TEXT);
      for (let text = node; text; text = texts.nextNode()) {
        const words = text.nodeType === Node.TEXT_NODE ? text.data.split(/[\s\u2066-\u2069]+/) : [];
        if (words.some((word) => RAW.test(word))) rawTexts.add(text.data);
      }
    }
  }
}).observe(document, { subtree: true, childList: true, characterData: true });

// These pass by themselves, or answer a tap that only this page made.
const PASSING = `[role=log], .clock, .player-change, .rent-banner, .cup-banner, .winner-banner small,
  [data-note=answer]`;

// Lists every element of the table with its attributes and its own text.
window.describeTable = () => {
  const table = document.querySelector("main.table");
  return [table, ...table.querySelectorAll("*")]
    .filter((element) => !element.closest(PASSING))
    .map((element) => {
      const attributes = [...element.attributes]
        .filter(({ name, value }) => value && !["id", "aria-describedby", "aria-labelledby"].includes(name))
        .filter(({ name }) => name !== "style" || !element.matches(".recent > li"))
        .map(({ name, value }) => `${name}=${name === "style" ? [...value.split("; ")].sort() : value}`);
      const text = [...element.childNodes].map((node) => node.data ?? "").join("");
      return [element.localName, ...attributes.sort(), text].join(" ");
    });
};
