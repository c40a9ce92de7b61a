import { form } from "./form.ts";
import { party } from "./party.ts";
import { tv } from "./tv.ts";

export const es = {
  ...form,
  ...party,
  tv,
};
