import { cast } from "./cast.ts";
import { evidence } from "./evidence.ts";
import { form } from "./form.ts";
import { lobbyHelp } from "./lobby-help.ts";
import { packForm } from "./pack-form.ts";
import { party } from "./party.ts";
import { tv } from "./tv.ts";
import { twistShow } from "./twist-show.ts";
import { tvSketch } from "./tv-sketch.ts";
import { tvNight } from "./tv-night.ts";

/** Every sentence. Those that are added here go only to the TV. */
export const en = {
  ...form,
  ...party,
  ...packForm,
  cast,
  evidence,
  lobbyHelp,
  tv,
  twistShow,
  tvNight,
  tvSketch,
};
