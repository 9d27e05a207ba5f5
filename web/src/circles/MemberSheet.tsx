import { useState } from "preact/hooks";
import { formatNumber, t } from "../i18n";
import type { CircleCommand, CircleInfo, MemberInfo, SeasonLine } from "../transport";
import { Row, Sheet } from "../ui";
import { order } from "./account";
import { Figures, NameSheet, Section, Sure, Who } from "./parts";
import { memberOf, nameOf, presentIn, sayRating } from "./words";

function Season({ circle, line }: { circle: CircleInfo; line: SeasonLine }) {
  const places = line.places.flatMap((count, nth): [string, string][] =>
    count ? [[t("circle-nth", { place: nth + 1 }), t("circle-times", { count })]] : [],
  );
  const ratings = Object.entries(line.ratings).map(([game, rating]): [string, string] => [
    t("circle-rating-in", { game: t(`game-${game}`) }),
    sayRating(rating),
  ]);
  const rivals = circle.season.lines
    .map(({ member, ahead_of }) => ({
      member,
      won: line.ahead_of[member] ?? 0,
      lost: ahead_of[line.member] ?? 0,
    }))
    .filter(({ won, lost }) => won + lost > 0);
  return (
    <>
      <Figures figures={places} />
      <Figures figures={ratings} />
      {rivals.length > 0 && (
        <Section title={t("circle-head-to-head")}>
          <ul class="rows" data-rivals>
            {rivals.map(({ member, won, lost }) => (
              <li key={member} class="circle-line">
                <Who who={memberOf(circle, member)} />
                <span>
                  {t("circle-ahead-and-behind", { ahead: formatNumber(won), behind: formatNumber(lost) })}
                </span>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}

interface Props {
  circle: CircleInfo;
  member: MemberInfo;
  onClose: () => void;
}

/** Shows one member's season, with what the keeper, or they themselves, may do about them. */
export function MemberSheet({ circle, member, onClose }: Props) {
  const [sheet, setSheet] = useState<"rename" | "merge" | "keeper" | "remove" | null>(null);
  const [into, setInto] = useState<MemberInfo | null>(null);
  const line = circle.season.lines.find((each) => each.member === member.id);
  const [isKeeper, isMe] = [circle.keeper === circle.me, member.id === circle.me];
  const others = presentIn(circle).filter(({ id }) => id !== member.id);
  const about = { member: member.id };
  const name = nameOf(member);
  const close = () => setSheet(null);
  const obey = async (command: CircleCommand) => {
    const done = await order(circle.id, command);
    if (done.ok) onClose();
    return done;
  };
  const sure = (message: string, command: CircleCommand, args = {}) => (
    <Sure
      about={message}
      args={{ name, ...args }}
      onSure={() => obey(command)}
      onClose={() => (into ? setInto(null) : close())}
    />
  );
  return (
    <Sheet title={name} onClose={onClose}>
      {line ? <Season circle={circle} line={line} /> : <p class="muted">{t("circle-not-played")}</p>}
      {!member.gone && (isKeeper || isMe) && (
        <div class="rows">
          <Row
            name="rename"
            icon="log"
            title={t("circle-rename-member")}
            onClick={() => setSheet("rename")}
          />
          {isKeeper && others.length > 0 && (
            <Row
              name="merge"
              icon="swap"
              title={t("circle-merge-with")}
              note={t("circle-merge-why")}
              onClick={() => setSheet("merge")}
            />
          )}
          {isKeeper && !isMe && member.has_phone && (
            <Row
              name="make-keeper"
              icon="key"
              title={t("circle-hand-over")}
              onClick={() => setSheet("keeper")}
            />
          )}
          {!isMe && (
            <Row name="remove" icon="exit" title={t("circle-remove")} onClick={() => setSheet("remove")} />
          )}
        </div>
      )}
      {sheet === "rename" && (
        <NameSheet
          title={t("circle-rename-member")}
          name={member.name}
          onName={(name) => order(circle.id, { type: "rename_member", ...about, name })}
          onClose={close}
        />
      )}
      {sheet === "merge" && (
        <Sheet title={t("circle-merge-who", { name })} onClose={close}>
          <div class="circle-chips">
            {others.map((other) => (
              <button type="button" key={other.id} data-member={other.id} onClick={() => setInto(other)}>
                <Who who={other} />
              </button>
            ))}
          </div>
        </Sheet>
      )}
      {into && sure("circle-merge", { type: "merge", ...about, into: into.id }, { other: into.name })}
      {sheet === "keeper" && sure("circle-hand-over", { type: "make_keeper", ...about })}
      {sheet === "remove" &&
        sure("circle-remove", { type: "remove", ...about }, { phone: String(member.has_phone) })}
    </Sheet>
  );
}
