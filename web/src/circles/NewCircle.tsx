import { useState } from "preact/hooks";
import { navigate } from "../app/router";
import { edition } from "../home/choices";
import { t } from "../i18n";
import { myName } from "../lobby/names";
import { playerToken } from "../session/player";
import { ok, randomHex } from "../transport";
import { Sheet } from "../ui";
import { ask, becomePlayer, keepInvitation, refreshMe } from "./account";
import { Form, NameField } from "./parts";
import { type Board, BoardChoice, boardsFor, settingsOf } from "./Usual";

export function NewCircle({ onClose }: { onClose: () => void }) {
  const [name, setName] = useState("");
  const [own, setOwn] = useState(myName.peek());
  const [picked, setPicked] = useState<Board>();
  const [isGuest] = useState(!playerToken.peek());
  // Sending the same invitation again makes no second circle.
  const [invitation] = useState(() => randomHex(16));
  const boards = boardsFor();
  const board = picked ?? boards.find(({ id }) => id === edition());
  const make = async () => {
    const player = await becomePlayer(own.trim());
    if (!player.ok) return player;
    const usual = board ? await settingsOf(board, { options: {}, minutes: null }) : ok({});
    if (!usual.ok) return usual;
    const made = await ask((host, token) =>
      host.createCircle(token, { name, invitation, usual: usual.value }),
    );
    if (made.ok && made.value.id) {
      keepInvitation(made.value.id, invitation);
      await refreshMe();
      navigate(`/c/${made.value.id}`);
    }
    return made;
  };
  return (
    <Sheet title={t("circle-new")} onClose={onClose}>
      <Form action={t("circle-make")} names={isGuest ? [name, own] : [name]} onSubmit={make}>
        <NameField label={t("circle-name")} name="circle" value={name} onInput={setName} />
        {isGuest && <NameField label={t("lobby-your-name")} name="name" value={own} onInput={setOwn} />}
        <BoardChoice boards={boards} chosen={board} onChoose={setPicked} />
      </Form>
    </Sheet>
  );
}
