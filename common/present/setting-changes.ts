import type { SettingName } from "../protocol/settings.ts";
import { command, type Command, type Toggle } from "./rows.ts";

export function change(name: SettingName, value: string | number | boolean | string[]): Command {
  return command("configure", { [name]: value });
}

/** Ticks or unticks one member of a list. */
export function member(name: SettingName, chosen: string[], id: string, label: string): Toggle {
  const on = chosen.includes(id);
  return {
    kind: "toggle",
    id,
    label,
    on,
    flip: change(name, on ? chosen.filter((other) => other !== id) : [...chosen, id]),
  };
}
