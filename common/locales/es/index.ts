import { evidence } from "./evidence.ts";
import { form } from "./form.ts";
import { party } from "./party.ts";
import { tv } from "./tv.ts";

export const es = {
  ...form,
  ...party,
  evidence,
  tv,
};
