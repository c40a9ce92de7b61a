/** Casting: the laptop's button and desk, and what the television says where another screen would name a key. */
export const cast = {
  button: "Cast",
  start: "Cast to a TV",
  stop: "Stop casting",
  key: "C casts to a TV.",
  useButton: "Press Cast, above",
  choosing: "Choose a TV from the browser’s list",
  connecting: "Connecting to the TV…",
  casting: "The show is on the TV",
  keepOpen: "Keep this computer open and awake. Its keys still work.",
  controls: "All the host’s controls",
  noneFound: "No TV was found. Is it on, and on the same Wi-Fi?",
  failed: "The TV did not answer. Try again, or cast this tab from the browser’s menu.",
  ended: "The cast has ended, so the show is back here",
  computerStarts: "Start from the computer",
  howToSkip: "The host can skip this",
  pausedAdvice: "The host resumes from their phone, or from the computer.",
};
