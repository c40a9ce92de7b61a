/** Made by scripts/vite/heads.ts from the icon package, so that a page holds the icons that it uses and not three thousand. */
declare module "virtual:heads" {
  const heads: Record<
    import("../protocol/vocabulary.ts").Character | import("../protocol/vocabulary.ts").Reaction,
    import("./shapes.ts").Shape[]
  >;
  export default heads;
}
