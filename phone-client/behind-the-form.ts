// Everything that can load while a guest is typing their name.
export { Link } from "../common/link/link.ts";
export { CharacterPicker } from "./components/character-picker.tsx";
export { Party } from "./screens/party.tsx";
