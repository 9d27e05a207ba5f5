import { Icon } from "../ui";
import { useController } from "./controller";
import { Recent } from "./log/Log";
import { Buildings, SquareMark, Stars } from "./Symbols";
import "./recent-and-deeds.css";

/** More than this many deeds are drawn without their names. */
const MOST_NAMED = 7;

function DeedStrip({ seat }: { seat: number }) {
  const controller = useController();
  const { snapshot } = controller;
  const deeds = snapshot.holdings(seat);
  if (deeds.length === 0) return null;
  return (
    <button type="button" class="strip" onClick={() => controller.open({ kind: "player", player: seat })}>
      <small>{controller.myDeeds}</small>
      <span class="strip-deeds" data-named={deeds.length <= MOST_NAMED || undefined}>
        {deeds.map((index) => (
          <span key={index} class="strip-deed" style={snapshot.colours(index)}>
            <span class="strip-band">
              {snapshot.isMortgaged(index) ? (
                <Icon name="lock" />
              ) : (
                <SquareMark snapshot={snapshot} index={index} />
              )}
              {snapshot.level(index) > 0 && <Buildings level={snapshot.level(index)} />}
              {snapshot.stars(index) > 0 && <Stars count={snapshot.stars(index)} />}
            </span>
            {deeds.length <= MOST_NAMED && <span class="strip-name">{snapshot.shortTitle(index)}</span>}
          </span>
        ))}
      </span>
    </button>
  );
}

/** Fills the height that is left over with the recent events and the player's deeds. */
export function RecentAndDeeds() {
  const { me } = useController();
  return (
    <div class="recent-and-deeds">
      <Recent />
      {me !== null && <DeedStrip seat={me} />}
    </div>
  );
}
