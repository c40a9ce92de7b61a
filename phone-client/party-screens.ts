// Everything that can load while a guest is typing their name. The link is here so that it is fetched then too.
import "../common/link/withdrawal.ts";
import { settleNewControls } from "../common/ui/settle.ts";

export { CharacterPicker } from "./components/character-picker.tsx";
export { Asking } from "./screens/asking.tsx";
export { Audience } from "./screens/audience.tsx";
export { Party } from "./screens/party.tsx";

settleNewControls();
