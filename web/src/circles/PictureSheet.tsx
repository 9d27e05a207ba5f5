import { isolate, t } from "../i18n";
import { type CircleGame, type CircleInfo, ok } from "../transport";
import { Button, download, Sheet, useLoaded } from "../ui";
import { draw, type Picture } from "./picture";
import { memberOf, nameOf, sayDay, sayFinisher, sayLeaders, saySpan, sayWinners } from "./words";

const FILE_NAME = "dorehami.png";

export const gamePicture = (circle: CircleInfo, game: CircleGame): Picture => ({
  title: isolate(circle.name),
  headline: sayWinners(game),
  note: t("circle-game-on", { game: t(`game-${game.game}`), date: sayDay(game.ended) }),
  lines: game.finishers.map((each) => ({ ...each, name: nameOf(each), figure: sayFinisher(each) })),
});

export const seasonPicture = (circle: CircleInfo): Picture => ({
  title: isolate(circle.name),
  headline: sayLeaders(circle),
  note: t("circle-season-of", { number: circle.season.number, span: saySpan(circle.season) }),
  lines: circle.season.lines.map(({ member, place, points, wins }) => ({
    place,
    name: nameOf(memberOf(circle, member)),
    mark: memberOf(circle, member).mark,
    figure: t("circle-points-and-wins", { points, wins }),
  })),
});

async function drawn(picture: Picture) {
  const canvas = await draw(picture);
  const blob = await new Promise<Blob | null>((made) => canvas.toBlob(made));
  return ok({ url: canvas.toDataURL(), file: new File([blob ?? ""], FILE_NAME, { type: "image/png" }) });
}

/** Shows a picture, to share where the browser can and to download anywhere. */
export function PictureSheet({ picture, onClose }: { picture: Picture; onClose: () => void }) {
  const [made] = useLoaded(() => drawn(picture));
  if (!made?.ok) return null;
  const { url, file } = made.value;
  const canShare = navigator.canShare?.({ files: [file] });
  const save = () => download(Promise.resolve(ok(URL.createObjectURL(file))), FILE_NAME);
  const footer = (
    <>
      {canShare && (
        // Closing the phone's share sheet rejects the promise, but is no error.
        <Button
          kind="primary"
          main
          icon="share"
          onClick={() => navigator.share({ files: [file] }).catch(() => {})}
        >
          {t("lobby-share")}
        </Button>
      )}
      <Button
        kind={canShare ? "secondary" : "primary"}
        main
        icon="download"
        data-do="save-picture"
        onClick={save}
      >
        {t("circle-save-picture")}
      </Button>
    </>
  );
  return (
    <Sheet title={t("circle-picture")} onClose={onClose} footer={footer}>
      <img class="circle-picture" src={url} alt={picture.headline} />
    </Sheet>
  );
}
