/** Each picture is a small file of its own, so that a phone fetches only those that it shows. */
export function pictureUrl(name: string): string {
  return `/assets/picture-${name}.svg`;
}
