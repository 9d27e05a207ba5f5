import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { useState } from "preact/hooks";
import { linkTo, navigate } from "../app/router";
import { isStatic } from "../app/site";
import { t } from "../i18n";
import { LinkBox } from "../lobby/Invite";
import { type CircleCommand, type CircleInfo, randomHex } from "../transport";
import { Icon, Row } from "../ui";
import { invitations, keepInvitation, order } from "./account";
import { NameSheet, Section, Sure, Who } from "./parts";
import { sayUsual, UsualSheet } from "./Usual";
import { presentIn } from "./words";

function Invite({ circle }: { circle: CircleInfo }) {
  const invitation = invitations.value[circle.id] ?? "";
  const works = bytesToHex(sha256(utf8ToBytes(invitation))).startsWith(circle.link);
  const lacking = circle.keeper === circle.me ? "circle-no-link-keeper" : "circle-no-link";
  return (
    <Section title={t("circle-invite")} note={t(works ? "circle-invite-note" : lacking)}>
      {works && (
        <LinkBox
          link={`${circle.base_url}/c/${circle.id}#${invitation}`}
          message={t("circle-invite-text", { name: circle.name })}
        />
      )}
    </Section>
  );
}

type Asked = "add" | "usual" | "rename" | "link" | "end" | "leave" | "delete";

/** Shows who is in the circle, and how it is kept. */
export function Members({ circle, onMember }: { circle: CircleInfo; onMember: (member: number) => void }) {
  const [sheet, setSheet] = useState<Asked | null>(null);
  const { id, season } = circle;
  const close = () => setSheet(null);
  const replaceLink = async () => {
    const invitation = randomHex(16);
    const done = await order(id, { type: "replace_link", invitation });
    if (done.ok) keepInvitation(id, invitation);
    return done;
  };
  const goWith = (command: CircleCommand) => async () => {
    const done = await order(id, command);
    if (done.ok) navigate("/me", { replace: true });
    return done;
  };
  return (
    <>
      <div class="rows" data-members>
        {presentIn(circle).map((member) => (
          <button
            type="button"
            key={member.id}
            class="row"
            data-member={member.id}
            onClick={() => onMember(member.id)}
          >
            <Who who={member} />
            {member.id === circle.keeper && <span class="chip">{t("circle-keeper")}</span>}
            {!member.has_phone && !isStatic && <small class="muted">{t("circle-no-phone")}</small>}
            <Icon name="next" size={20} />
          </button>
        ))}
        <Row
          name="add-member"
          icon="plus"
          title={t("circle-add")}
          note={t("circle-add-note")}
          onClick={() => setSheet("add")}
        />
      </div>
      {isStatic ? <small class="muted">{t("circle-one-phone")}</small> : <Invite circle={circle} />}
      <div class="rows">
        {!isStatic && (
          <Row name="my-link" icon="key" title={t("me-link")} note={t("me-link-note")} href={linkTo("/me")} />
        )}
        {circle.keeper === circle.me && (
          <>
            <Row
              name="usual"
              icon="tune"
              title={t("circle-usual")}
              note={sayUsual(circle)}
              onClick={() => setSheet("usual")}
            />
            {season.games > 0 && season.ended === null && (
              <Row
                name="end-season"
                icon="flag"
                title={t("circle-end-season")}
                onClick={() => setSheet("end")}
              />
            )}
            <Row
              name="rename-circle"
              icon="log"
              title={t("circle-rename")}
              onClick={() => setSheet("rename")}
            />
            {!isStatic && (
              <Row
                name="replace-link"
                icon="key"
                title={t("circle-replace-link")}
                onClick={() => setSheet("link")}
              />
            )}
            <Row
              name="delete-circle"
              icon="x"
              title={t("circle-delete")}
              onClick={() => setSheet("delete")}
            />
          </>
        )}
        {presentIn(circle).some((member) => member.has_phone && member.id !== circle.me) && (
          <Row name="leave-circle" icon="exit" title={t("circle-leave")} onClick={() => setSheet("leave")} />
        )}
      </div>
      {sheet === "add" && (
        <NameSheet
          title={t("circle-add")}
          onName={(name) => order(id, { type: "add_member", name })}
          onClose={close}
        />
      )}
      {sheet === "rename" && (
        <NameSheet
          title={t("circle-rename")}
          name={circle.name}
          onName={(name) => order(id, { type: "rename", name })}
          onClose={close}
        />
      )}
      {sheet === "usual" && <UsualSheet circle={circle} onClose={close} />}
      {sheet === "link" && <Sure about="circle-replace-link" onSure={replaceLink} onClose={close} />}
      {sheet === "end" && (
        <Sure
          about="circle-end-season"
          onSure={() => order(id, { type: "end_season", season: season.number })}
          onClose={close}
        />
      )}
      {sheet === "leave" && (
        <Sure about="circle-leave" onSure={goWith({ type: "remove", member: circle.me })} onClose={close} />
      )}
      {sheet === "delete" && (
        <Sure about="circle-delete" onSure={goWith({ type: "delete" })} onClose={close} />
      )}
    </>
  );
}
