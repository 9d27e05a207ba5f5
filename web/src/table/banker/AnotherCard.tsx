import { gameInfo } from "../../app/catalog";
import { parseWhole, t } from "../../i18n";
import { Button } from "../../ui";
import { useController } from "../controller";
import { useStateAcrossLayouts } from "../useStateAcrossLayouts";
import { writeCard } from "./another-card";
import { NumberField, Select, SquareSelect } from "./Fields";

/** Takes the effect and the figures of a card that the edition lacks, and gives it as a card's text. */
export function AnotherCard({ onDone }: { onDone: (card: string) => void }) {
  const { snapshot } = useController();
  const { game, squares, decks } = snapshot.edition;
  const [chosen, choose] = useStateAcrossLayouts("card effect", "collect");
  const [typed, setTyped] = useStateAcrossLayouts<Record<string, string>>("card figures", {
    to: "0",
    draw: Object.keys(decks)[0] ?? "",
  });
  const effects = (gameInfo(game)?.effects ?? []).filter(
    ({ needs }) => !needs || squares.some(({ kind }) => kind === needs),
  );
  const { effect = "", keys = [] } = effects.find(({ id }) => id === chosen) ?? {};
  const values = keys.map((key) => [key, key === "draw" ? typed.draw : parseWhole(typed[key] ?? "")]);
  const submit = (event: Event) => {
    event.preventDefault();
    onDone(writeCard(effect, Object.fromEntries(values)));
  };
  const fieldOf = (key: string) => {
    const onChange = (value: string) => setTyped({ ...typed, [key]: value });
    const field = { name: key, label: t(`banker-key-${key}`), value: typed[key] ?? "", onChange };
    if (key === "to") return <SquareSelect key={key} {...field} />;
    if (key !== "draw") return <NumberField key={key} {...field} />;
    return (
      <Select key={key} {...field} options={Object.keys(decks).map((id) => [id, snapshot.deckName(id)])} />
    );
  };
  return (
    <form class="banker-form" onSubmit={submit}>
      <Select
        name="effect"
        label={t("banker-effect")}
        value={chosen}
        onChange={choose}
        options={effects.map(({ id }) => [id, t(`banker-effect-${id}`)])}
      />
      {keys.map(fieldOf)}
      <Button type="submit" kind="primary" main disabled={values.some(([, value]) => value === null)}>
        {t("banker-play-card")}
      </Button>
    </form>
  );
}
