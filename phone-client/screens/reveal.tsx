import type { JSX } from "preact";
import { Staged } from "../components/staged.tsx";
import type { Table } from "../session.ts";
import { Waiting } from "./waiting.tsx";

export function Reveal({ table }: { table: Table }): JSX.Element {
  return (
    <Waiting table={table}>
      <Staged view={table.view} />
    </Waiting>
  );
}
