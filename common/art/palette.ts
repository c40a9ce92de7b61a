/** theme.css repeats these for the parts that CSS draws. */
export const PALETTE = {
  ink: "#071A20",
  wall: "#11434C",
  line: "#24636B",
  floor: "#0B2D35",
  amber: "#FFBE3D",
  glow: "#FFD97A",
  amberShadow: "#E39A24",
  cream: "#FBF0D5",
  mist: "#9FCBC8",
  red: "#D42A24",
  desk: "#4A2C20",
  deskEdge: "#6B4632",
  deskShadow: "#3A2016",
  folder: "#E3C48A",
  steel: "#9FB2C6",
  leather: "#8A5636",
  water: "#BDEBFF",
} as const;

/** The colour that is `share` of the way from one "#rrggbb" to another. */
export function mix(from: string, to: string, share: number): string {
  const channel = (colour: string, at: number): number => parseInt(colour.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => Math.round(channel(from, at) * (1 - share) + channel(to, at) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}
