import { problems } from "./problems.ts";

/** All that a phone loads before its join form, where every byte counts. */
export const form = {
  title: "Odd Word Out",
  roomCode: "Room code",
  problems,
  form: {
    language: "This phone’s language",
    name: "Your name",
    submit: "Join the line-up",
    joining: "Joining…",
    you: "You?",
    noTv: "No TV? Start a party",
    watch: "Just watch",
    watchInstead: "Join the audience",
    reclaim: "That’s me: ask for my seat back",
  },
};
