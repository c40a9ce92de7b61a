import { counted } from "./grammar.ts";
import { packNames } from "./pack-names.ts";
import { packProblems } from "./pack-problems.ts";

/** What a phone loads only with the form for a party's own packs. */
export const packForm = {
  packNames,
  packProblems,
  packList: {
    title: "Say what each column holds",
    heading: "First row is a heading",
    firstRows: "The first rows of your list",
    headingRow: "Heading, left out:",
    column: (number: number) => `Column ${number}`,
    moreRows: (count: number) => `and ${counted(count, "more row")}`,
    separator: "Separator",
    other: "Other…",
    ownSeparator: "Its characters",
    sheet: "Sheet",
    encoding: "Encoding",
    asks: { number: "Asks for a number", player: "Asks for a player" },
    questions: (count: number) => `Found ${counted(count, "pair")} of questions, for Odd Question.`,
    questionsWelcome: "Pairs of questions are welcome too, for Odd Question: “Who snores?, Who sings?”",
    questionsName: "Our questions",
    reading: "Reading the list…",
    noWordColumn: "No column is set to “Word”. Choose it above the column that holds the words.",
    wrongEncoding: "The file can’t be read in this encoding. Choose another.",
    readAsShown: "Read it as shown",
    change: "Change the list",
  },
};
