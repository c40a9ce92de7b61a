import type { Session } from "../session.ts";
import { play } from "../sound/cues.ts";
import { speaker } from "../sound/speaker.ts";
import { Follower } from "./follower.ts";
import { PATIENCE_MS } from "./messages.ts";
import type { Receiver } from "./presentation.ts";

/** Makes this page show, and sound, as a laptop tells it to. */
export function followLaptop(receiver: Receiver, session: Session): Follower {
  // A laptop cannot end a cast that never connected, which would leave the television blank.
  const givingUp = setTimeout(() => window.close(), PATIENCE_MS);
  const follower = new Follower(({ party, isMuted, volume }) => {
    clearTimeout(givingUp);
    const isTurned = session.isLive && volume !== speaker.volume;
    session.mirror(party);
    speaker.setVolume(volume);
    speaker.setMuted(isMuted);
    // The laptop is silent, and whoever turns the volume needs to hear it.
    if (isTurned) play("done");
  });
  void follower.listen(receiver);
  return follower;
}
