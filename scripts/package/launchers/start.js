// The download's way in. Whoever sees it fail is no programmer, and gets a sentence in place of a stack.
try {
  await import(new URL("dist/server/odd-word-out.js", import.meta.url).href);
} catch (error) {
  const [reason = ""] = (error instanceof Error ? error.message : String(error)).split("\n");
  console.error(
    /^(Cannot find|ENOENT)/.test(reason)
      ? `Part of Odd Word Out is missing. Unpack the whole download again.\nThe system said: ${reason}`
      : `Odd Word Out could not start.\nThe system said: ${reason}`,
  );
  process.exit(1);
}
