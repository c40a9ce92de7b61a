/** The picture pack, and lists of single words. */
export const words = {
  pictures: "Pictures",
  allButPictures: "All but Pictures",
  picturesNote: "no reading needed",
  suggestion: "Different languages? With pictures, everyone gets the word in their own.",
  playPictures: "Play with pictures",
  suggestionOnTv: "Different languages? Try the Pictures pack.",
  paired: "Single words are paired by chance, within their category if they have one.",
  pairedOnTv: "Single words are paired by chance.",
};
