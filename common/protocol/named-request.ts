/** A seat request, as the computer that runs the game is told of it. `name` is the seat's. */
export interface NamedRequest {
  id: string;
  name: string;
}
