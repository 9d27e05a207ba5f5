import { useEffect, useState } from "preact/hooks";
import { MessagePage, Page } from "../app/Page";
import { navigate } from "../app/router";
import { isStatic } from "../app/site";
import { formatNumber, t } from "../i18n";
import { LinkBox } from "../lobby/Invite";
import { myName } from "../lobby/names";
import { MyToken, myMark } from "../lobby/TokenPicker";
import { playerToken } from "../session/player";
import { type Me, mapResult, ok, type Result, refused } from "../transport";
import { Arch, attempt, Button, download, Row, SeatMark, Sheet, useBusy } from "../ui";
import { ask, becomePlayer, me, PLAYER_TOKEN, refreshMe, replaceToken, signIn, signOut } from "./account";
import { CircleRows } from "./MyCircles";
import { MyRecord } from "./MyRecord";
import { NewCircle } from "./NewCircle";
import { Figures, Form, NameSheet, Sure } from "./parts";
import { sendTables } from "./sending";
import { useFresh } from "./useFresh";

function PrivateLink({ player, onClose }: { player: Me; onClose: () => void }) {
  const [replacing, setReplacing] = useState(false);
  return (
    <Sheet title={t("me-link")} onClose={onClose}>
      <p>{t("me-link-how")}</p>
      <LinkBox link={`${player.base_url}/me#${playerToken.value}`} message={t("me-link")} />
      <p class="lobby-aside">{t("me-link-warning")}</p>
      <Button data-do="replace-token" onClick={() => setReplacing(true)}>
        {t("me-replace")}
      </Button>
      {replacing && <Sure about="me-replace" onSure={replaceToken} onClose={() => setReplacing(false)} />}
    </Sheet>
  );
}

/** An installed game opens no links, so one can be pasted here. */
function PasteLink({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState("");
  const submit = async () => {
    const token = PLAYER_TOKEN.exec(text)?.[0];
    const done = token ? await signIn(token) : refused("no_player");
    if (done.ok) onClose();
    return done;
  };
  return (
    <Sheet title={t("me-have-link")} onClose={onClose}>
      <Form action={t("me-sign-in")} onSubmit={submit}>
        <label class="labelled">
          <strong>{t("me-paste")}</strong>
          <input
            class="field"
            name="link"
            dir="ltr"
            autocomplete="off"
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </label>
      </Form>
    </Sheet>
  );
}

/** A device that has a player is asked first, unless that player's own link has been replaced. */
async function openLink(token: string | undefined, offer: (token: string) => void): Promise<Result<unknown>> {
  if (!token) return refused("no_player");
  if (playerToken.peek()) await refreshMe();
  if (!playerToken.peek()) return signIn(token);
  if (token !== playerToken.peek()) offer(token);
  return ok(null);
}

async function rename(name: string) {
  const done = await ask((host, token) => host.aboutMe(token, { type: "edit", name, mark: myMark.peek() }));
  if (!done.ok) return done;
  myName.value = name;
  return refreshMe();
}

async function deleteMe() {
  const done = await ask((host, token) => host.aboutMe(token, { type: "delete" }));
  if (done.ok) signOut();
  return done;
}

async function leaveDevice() {
  await sendTables();
  signOut();
  return ok(null);
}

const fileOfMe = async () =>
  mapResult(await ask((host, token) => host.exportMe(token)), (kept) =>
    URL.createObjectURL(new Blob([JSON.stringify(kept, null, 2)], { type: "application/json" })),
  );

function Hero({ player }: { player: Me | null }) {
  if (!player) {
    return (
      <Arch heading={<h1>{t("circle-title")}</h1>}>
        <p>{t("me-welcome")}</p>
      </Arch>
    );
  }
  const heading = (
    <h1>
      <bdi>{player.name}</bdi>
    </h1>
  );
  return (
    <Arch heading={heading}>
      <p>
        <SeatMark mark={player.mark} size={40} />
      </p>
      <Figures
        figures={[
          [t("circle-games"), formatNumber(player.games)],
          [t("circle-wins"), formatNumber(player.wins)],
        ]}
      />
    </Arch>
  );
}

type Asked = "circle" | "become" | "paste" | "link" | "edit" | "sign-out" | "delete";

/** Shows the device's lasting player, or offers to make one. `secret` is a private link's token. */
export function MyPage({ secret }: { secret: string }) {
  const [sheet, setSheet] = useState<Asked | null>(null);
  const [offered, setOffered] = useState("");
  const [opening, open] = useBusy();
  const player = playerToken.value ? me.value : null;
  const close = () => setSheet(null);
  useFresh(
    () => playerToken.peek() && (isStatic || navigator.onLine !== false) && refreshMe(),
    playerToken.value,
  );
  useEffect(() => {
    if (!secret) return;
    // The token leaves the address bar and the history at once.
    navigate("/me", { replace: true });
    void open(() => attempt(openLink(PLAYER_TOKEN.exec(secret)?.[0], setOffered)));
  }, [secret]);
  // A guest's page would offer to make a second player while the link's is on its way.
  if (secret || opening) return <MessagePage title={t("me-title")} text={t("app-loading")} />;

  const hero = (
    <div class="circle-arch">
      <Hero player={player} />
    </div>
  );
  const footer = (
    <Button kind="primary" main icon="plus" data-do="new-circle" onClick={() => setSheet("circle")}>
      {t("circle-new")}
    </Button>
  );
  return (
    <Page screen="me" title={t("me-title")} hero={hero} footer={footer}>
      {player && <CircleRows />}
      {player && <MyRecord me={player} />}
      {player ? (
        <div class="rows">
          {!isStatic && (
            <Row
              name="private-link"
              icon="key"
              title={t("me-link")}
              note={t("me-link-note")}
              onClick={() => setSheet("link")}
            />
          )}
          <Row name="edit-me" icon="log" title={t("me-edit")} onClick={() => setSheet("edit")} />
          <Row
            name="export-me"
            icon="download"
            title={t("me-export")}
            onClick={() => download(fileOfMe(), "dorehami-me.json")}
          />
          {!isStatic && (
            <Row name="sign-out" icon="exit" title={t("me-sign-out")} onClick={() => setSheet("sign-out")} />
          )}
          <Row name="delete-me" icon="x" title={t("me-delete")} onClick={() => setSheet("delete")} />
        </div>
      ) : (
        <div class="rows">
          <Row
            name="become"
            icon="chart"
            title={t("me-become")}
            note={t("me-become-note")}
            onClick={() => setSheet("become")}
          />
          {!isStatic && (
            <Row
              name="have-link"
              icon="key"
              title={t("me-have-link")}
              note={t("me-have-link-note")}
              onClick={() => setSheet("paste")}
            />
          )}
        </div>
      )}
      {!player && <small class="muted">{t(isStatic ? "circle-one-phone" : "me-no-password")}</small>}
      {sheet === "circle" && <NewCircle onClose={close} />}
      {sheet === "paste" && <PasteLink onClose={close} />}
      {sheet === "link" && player && <PrivateLink player={player} onClose={close} />}
      {(sheet === "become" || sheet === "edit") && (
        <NameSheet
          title={t(`me-${sheet}`)}
          name={player?.name ?? myName.peek()}
          onName={sheet === "edit" ? rename : becomePlayer}
          onClose={close}
        >
          <MyToken />
        </NameSheet>
      )}
      {sheet === "sign-out" && <Sure about="me-sign-out" onSure={leaveDevice} onClose={close} />}
      {sheet === "delete" && (
        <Sure
          about="me-delete"
          args={{ site: isStatic ? "static" : "server" }}
          onSure={deleteMe}
          onClose={close}
        />
      )}
      {offered && (
        <Sure
          about="me-switch"
          args={{ name: player?.name ?? "" }}
          onSure={() => signIn(offered)}
          onClose={() => setOffered("")}
        />
      )}
    </Page>
  );
}
