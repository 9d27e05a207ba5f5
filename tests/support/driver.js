// Evaluated in the page by driver.py: waits for something to do, and says where to tap for it.
async ({ choices, patience }) => {
  const table = () => document.querySelector("main.table");
  const due = () => {
    const { deciding, pending } = table()?.dataset ?? {};
    const target = choices.map((choice) => document.querySelector(choice)).find(Boolean);
    return pending === "over" || (target && (deciding !== undefined || target.closest(".notes, .panel, [data-do=result]")));
  };
  const until = performance.now() + patience;
  while (!due() && performance.now() < until) await new Promise((wake) => setTimeout(wake, 4));
  if (!table()) return { kind: null };
  const root = document.documentElement;
  const { pending, seq } = table().dataset;
  const seen = { kind: pending, seq: Number(seq), sideways: root.scrollWidth > root.clientWidth };
  if (pending === "over" || !due()) return seen;
  const choice = choices.find((each) => document.querySelector(each));
  const target = document.querySelector(choice);
  target.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = target.getBoundingClientRect();
  return { ...seen, choice, x: x + width / 2, y: y + height / 2, width };
};
