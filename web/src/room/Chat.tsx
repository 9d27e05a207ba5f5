import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { catalog } from "../app/catalog";
import { formatNumber, t } from "../i18n";
import type { Session } from "../session";
import { AmongStrangers } from "../strangers/screens";
import type { ChatLine, React, Reaction, Say } from "../transport";
import { attempt, Icon, IconButton, SeatMark, Sheet } from "../ui";
import { spectatorName } from "./spectator-name";

const FACES: Record<Reaction, string> = {
  clap: "👏",
  laugh: "😂",
  wow: "😮",
  cry: "😭",
  angry: "😤",
  think: "🤔",
  hurry: "⏰",
  heart: "❤️",
};
const REACTIONS = Object.keys(FACES) as Reaction[];

export function Line({
  line: { name, mark, text, reaction, sender },
}: {
  line: Omit<ChatLine, "id" | "at">;
}) {
  return (
    <>
      <strong class="chat-who">
        {mark === null ? <Icon name="eye" size={16} /> : <SeatMark mark={mark} size={14} />}
        <bdi>{name ?? spectatorName(sender)}</bdi>
      </strong>{" "}
      {reaction ? (
        <span class="chat-reaction">
          <span aria-hidden="true">{FACES[reaction]}</span> {t(`chat-react-${reaction}`)}
        </span>
      ) : (
        <bdi class="chat-text">{text}</bdi>
      )}
    </>
  );
}

function Unsent({ session, command }: { session: Session; command: Say | React }) {
  const { name = null, mark = null } = session.table.value?.seats[command.seat ?? -1] ?? {};
  return (
    <p class="chat-line" data-unsent>
      <Line line={{ ...command, name, mark }} />
      <small>
        <Icon name="clock" size={14} /> {t("chat-unsent")}
      </small>
    </p>
  );
}

function ChatInput({ session }: { session: Session }) {
  const [text, setText] = useState("");
  const send = async (event: Event) => {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    // A refused line is put back in the field, unless the player has begun another.
    if (!(await attempt(session.say(text))).ok) setText((typed) => typed || text);
  };
  return (
    <form class="chat-input" onSubmit={send}>
      <input
        class="field"
        name="say"
        dir={text ? "auto" : undefined}
        autocomplete="off"
        enterkeyhint="send"
        maxLength={catalog.value?.chat_length}
        aria-label={t("chat-write")}
        placeholder={t("chat-write")}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <IconButton icon="send" type="submit" label={t("chat-send")} data-do="say" />
    </form>
  );
}

function ChatSheet({ session, onClose }: { session: Session; onClose: () => void }) {
  const lines = session.chat.value;
  const unsent = session.unsentChat.value;
  const table = session.table.value;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    list.current?.scrollTo(0, list.current.scrollHeight);
  }, [lines, unsent]);
  useLayoutEffect(() => session.markChatRead(), [lines]);
  const react = (reaction: Reaction) => {
    attempt(session.react(reaction));
    onClose();
  };
  return (
    <Sheet title={t("chat-title")} class="chat" onClose={onClose} footer={<ChatInput session={session} />}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div ref={list} class="chat-lines" role="log" aria-label={t("chat-title")} tabIndex={0}>
        {lines.length + unsent.length === 0 && <p class="muted">{t("chat-empty")}</p>}
        {lines.map((line) => (
          <p key={line.id} class="chat-line">
            <Line line={line} />
          </p>
        ))}
        {unsent.map((command, nth) => (
          <Unsent key={nth} session={session} command={command} />
        ))}
      </div>
      <div class="chat-reactions">
        {REACTIONS.map((reaction) => (
          <button type="button" key={reaction} data-react={reaction} onClick={() => react(reaction)}>
            <span aria-hidden="true">{FACES[reaction]}</span>
            <small>{t(`chat-react-${reaction}`)}</small>
          </button>
        ))}
      </div>
      {table?.strangers && <AmongStrangers session={session} table={table} />}
    </Sheet>
  );
}

export function ChatButton({ session }: { session: Session }) {
  const [open, setOpen] = useState(false);
  const unread = session.unreadChat.value;
  const waiting = session.unsentChat.value.length > 0;
  const label = t(waiting ? "chat-has-unsent" : unread ? "chat-unread" : "chat-title", { count: unread });
  return (
    <>
      <IconButton icon="chat" label={label} data-do="chat" onClick={() => setOpen(true)}>
        {(waiting || unread > 0) && (
          <span class="chat-badge">
            {waiting ? <Icon name="clock" size={14} /> : formatNumber(Math.min(unread, 99))}
          </span>
        )}
      </IconButton>
      {open && <ChatSheet session={session} onClose={() => setOpen(false)} />}
    </>
  );
}
