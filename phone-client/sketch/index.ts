import "./easel.css";
import "./pad.css";

export { Drawing, ReplayedDrawing } from "./drawing.tsx";
export { OwnLines } from "./lines.tsx";
export { Pad } from "./pad.tsx";
export { ownTurn } from "./turn.ts";
