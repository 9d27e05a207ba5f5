import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import type { Session } from "../session";
import type { ChatLine } from "../transport";
import { Line } from "./Chat";

const BUBBLE_MS = 4500;
const MOST_BUBBLES = 2;

/** Shows new chat lines at the top of the screen for a moment. Taps pass through them. */
export function ChatBubbles({ session }: { session: Session }) {
  const [shown, setShown] = useState<ChatLine[]>([]);
  useEffect(
    () =>
      session.onChat((lines) => {
        setShown((earlier) => [...earlier, ...lines].slice(-MOST_BUBBLES));
        setTimeout(() => setShown((all) => all.filter((line) => !lines.includes(line))), BUBBLE_MS);
      }),
    [session],
  );
  return (
    <div class="chat-bubbles" role="log" aria-label={t("chat-new")}>
      {shown.map((line) => (
        <p key={line.id}>
          <Line line={line} />
        </p>
      ))}
    </div>
  );
}
