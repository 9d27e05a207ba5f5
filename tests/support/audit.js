// Evaluated in the page by audit.py. Returns what is wrong with the layout, one line for each fault.
async (target) => {
  // What is sized by script is right only once a frame has been drawn.
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const faults = [];
  const label = (element) => {
    const text = element.getAttribute("aria-label") ?? element.textContent;
    return `<${element.localName} class="${element.getAttribute("class") ?? ""}"> ${text.trim().slice(0, 40)}`;
  };
  const unseen = (element) => {
    if (!element.checkVisibility({ visibilityProperty: true })) return true;
    for (let node = element; node; node = node.parentElement) {
      const { width, height } = node.getBoundingClientRect();
      // Text for screen readers alone is kept in a box of one pixel.
      if (width <= 1 && height <= 1 && getComputedStyle(node).overflow !== "visible") return true;
    }
    return false;
  };

  const root = document.documentElement;
  if (root.scrollWidth > root.clientWidth) {
    faults.push(`sideways scroll: the page is ${root.scrollWidth} wide in ${root.clientWidth}`);
  }

  const controls = "button, a[href], input, select, textarea, summary, [role=button]";
  for (const control of document.querySelectorAll(controls)) {
    const inSentence = getComputedStyle(control).display === "inline";
    if (unseen(control) || inSentence || control.closest(".square, [inert]")) continue;
    const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
    if (Math.min(width, height) < target - 0.5) {
      faults.push(`small target, ${width.toFixed(0)}x${height.toFixed(0)}: ${label(control)}`);
    }
  }

  /** Whether a box that does not scroll cuts off part of a line of text, along one axis. */
  const cut = (line, element, overflow, start, end, slack) => {
    let pinned = false;
    for (let node = element; node && node !== document.body; node = node.parentElement) {
      const style = getComputedStyle(node);
      if (style[overflow] === "auto" || style[overflow] === "scroll") return false;
      // Words must stay inside their button, unless they are a tag pinned to its edge.
      pinned ||= style.position === "absolute" && !node.matches("button");
      if (style[overflow] === "visible" && (pinned || !node.matches("button"))) continue;
      const box = node.getBoundingClientRect();
      if (line[start] < box[start] - slack || line[end] > box[end] + slack) return true;
    }
    return overflow === "overflowX" && (line.left < -slack || line.right > root.clientWidth + slack);
  };
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || unseen(element)) continue;
    const range = document.createRange();
    range.selectNodeContents(texts.currentNode);
    // A line's box is taller than its letters, by about a quarter at each end.
    const clipped = [...range.getClientRects()].some(
      (line) =>
        cut(line, element, "overflowX", "left", "right", 1) ||
        cut(line, element, "overflowY", "top", "bottom", line.height / 4),
    );
    if (clipped) faults.push(`clipped text: ${label(element)}`);
  }
  return faults;
};
