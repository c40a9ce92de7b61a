import { render, type JSX } from "preact";
import { Join } from "./screens/join.tsx";
import { behindTheForm, loadTheRest, resume, table } from "./session.ts";

function App(): JSX.Element {
  const rest = behindTheForm.value;
  return rest && table.value ? <rest.Party table={table.value} /> : <Join />;
}

resume();
render(<App />, document.body);
// After the first paint, so that nothing competes with the form.
requestAnimationFrame(() => setTimeout(() => void loadTheRest()));
