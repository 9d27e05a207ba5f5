import { Icon } from "../ui";
import { Recent } from "./log/Log";
import { Buildings, SquareMark, Stars } from "./Marks";
import { usePlay } from "./play";
import "./spare.css";

/** More than this many deeds are drawn without their names. */
const MOST_NAMED = 7;

function Strip({ seat }: { seat: number }) {
  const play = usePlay();
  const { scene } = play;
  const deeds = scene.holdings(seat);
  if (deeds.length === 0) return null;
  return (
    <button type="button" class="strip" onClick={() => play.open({ kind: "player", player: seat })}>
      <small>{play.myDeeds}</small>
      <span class="strip-deeds" data-named={deeds.length <= MOST_NAMED || undefined}>
        {deeds.map((index) => (
          <span key={index} class="strip-deed" style={scene.colours(index)}>
            <span class="strip-band">
              {scene.isMortgaged(index) ? <Icon name="lock" /> : <SquareMark scene={scene} index={index} />}
              {scene.level(index) > 0 && <Buildings level={scene.level(index)} />}
              {scene.stars(index) > 0 && <Stars count={scene.stars(index)} />}
            </span>
            {deeds.length <= MOST_NAMED && <span class="strip-name">{scene.shortTitle(index)}</span>}
          </span>
        ))}
      </span>
    </button>
  );
}

/** Whatever height is left over: the last events, and then the player's deeds. */
export function Spare() {
  const { me } = usePlay();
  return (
    <div class="spare">
      <Recent />
      {me !== null && <Strip seat={me} />}
    </div>
  );
}
