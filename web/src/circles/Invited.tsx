import { useEffect, useMemo, useState } from "preact/hooks";
import { MessagePage, Page } from "../app/Page";
import { navigate } from "../app/router";
import { t } from "../i18n";
import { myName } from "../lobby/names";
import { playerToken } from "../session/player";
import type { Invitation } from "../transport";
import { Arch, Button, Labelled, sayError, useLoaded } from "../ui";
import { ask, becomePlayer, keepInvitation, me, order, refreshMe } from "./account";
import { Form, NameField, Who } from "./parts";

interface Props {
  id: string;
  invitation: string;
}

function enter({ id, invitation }: Props): void {
  keepInvitation(id, invitation);
  navigate(`/c/${id}`, { replace: true });
}

function Join({ circle, ...link }: Props & { circle: Invitation }) {
  const [name, setName] = useState(me.peek()?.name ?? myName.peek());
  const [isGuest] = useState(!playerToken.peek());
  const member = circle.members.find((each) => each.name === name.trim());
  const join = async () => {
    const player = await becomePlayer(name.trim());
    if (!player.ok) return player;
    const joined = await order(link.id, {
      type: "join",
      invitation: link.invitation,
      member: member?.id,
      name,
    });
    if (joined.ok) enter(link);
    return joined;
  };
  const heading = (
    <h1>
      <bdi>{circle.name}</bdi>
    </h1>
  );
  const hero = (
    <div class="circle-arch">
      <Arch heading={heading}>
        <p>{t("circle-invited")}</p>
      </Arch>
    </div>
  );
  return (
    <Page screen="invited" title={circle.name} hero={hero}>
      <Form action={t("circle-join")} names={[name]} onSubmit={join}>
        {circle.members.length > 0 && (
          <Labelled label={t("circle-are-you")}>
            <div class="circle-chips">
              {circle.members.map((each) => (
                <button
                  type="button"
                  key={each.id}
                  data-member={each.id}
                  aria-pressed={each === member}
                  onClick={() => setName(each.name)}
                >
                  <Who who={each} />
                </button>
              ))}
            </div>
          </Labelled>
        )}
        <NameField label={t("lobby-your-name")} name="name" value={name} onInput={setName} />
      </Form>
      {isGuest && <small class="muted">{t("circle-member-elsewhere")}</small>}
    </Page>
  );
}

/** This is where a circle's link leads. A member goes straight in. */
export function Invited(link: Props) {
  const { id, invitation } = link;
  const [peeked, retry] = useLoaded(async () => {
    // The device may not have heard yet that its player was removed, or that their link was replaced.
    if (playerToken.peek()) await refreshMe();
    return ask((host, token) => host.aboutCircle(token, id, { type: "peek", invitation }));
  });
  const isMember = useMemo(() => peeked && me.peek()?.circles.some((circle) => circle.id === id), [peeked]);
  useEffect(() => {
    if (isMember && peeked) peeked.ok ? enter(link) : navigate(`/c/${id}`, { replace: true });
  }, [peeked]);
  if (!peeked || isMember) return <MessagePage title={t("circle-title")} text={t("app-loading")} />;
  if (peeked.ok) return <Join {...link} circle={peeked.value.invitation as Invitation} />;
  const isWrong = /^(bad_link|bad_request|not_found|no_player)$/.test(peeked.code);
  return (
    <MessagePage title={t("circle-title")} text={isWrong ? t("error-bad_link") : sayError(peeked)}>
      {!isWrong && <Button onClick={retry}>{t("app-retry")}</Button>}
    </MessagePage>
  );
}
