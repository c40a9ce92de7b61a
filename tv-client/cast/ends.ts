import { Caster } from "./caster.ts";
import { castReceiver, castRequest } from "./presentation.ts";

/** Only on the page that has been cast, which nobody can press a key on or click. */
export const receiver = castReceiver();

export const caster = new Caster(receiver ? null : castRequest());
