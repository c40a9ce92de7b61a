/** The link of --share: not there yet, working, cut off and trying again, or gone until the game is started again. */
export type ShareState = "coming" | "open" | "lost" | "ended";
