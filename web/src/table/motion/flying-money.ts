const NOTES = 4;

/** Finds where money flies to or from: a player's card, or the board's centre for the bank. */
function centreOf(seat: number | null): string | undefined {
  const element = document.querySelector(seat === null ? ".centre" : `[data-player="${seat}"]`);
  const box = element?.getBoundingClientRect();
  return box?.width ? `${box.x + box.width / 2}px, ${box.y + box.height / 2}px` : undefined;
}

/** A few banknotes fly from payer to payee, and remove themselves. */
export function flyMoney(payer: number | null, payee: number | null): void {
  const [from, to] = [centreOf(payer), centreOf(payee)];
  if (!from || !to) return;
  for (let nth = 0; nth < NOTES; nth++) {
    const note = document.createElement("div");
    note.className = "flying-note";
    document.body.append(note);
    const path = [{ transform: `translate(${from})` }, { transform: `translate(${to})` }];
    const flutter = [
      { opacity: 0, transform: "scale(0.5)" },
      { opacity: 1, transform: `scale(1.15) translateY(${18 + 9 * nth}px) rotate(${25 * nth - 35}deg)` },
      { opacity: 1, offset: 0.85 },
      { opacity: 0, transform: "scale(0.6)" },
    ];
    const timing = { duration: 620, delay: 60 * nth, easing: "ease-in-out" };
    note.animate(path, timing);
    const animation = note.animate(flutter, { ...timing, composite: "add" });
    animation.onfinish = () => note.remove();
  }
}
