/** The only way on plain HTTP. It needs a selection, and a modal dialog lets nothing outside itself be selected. */
function copySelection(words: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", words);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return isCopied;
}

/** Call it straight from a tap. If it fails, `shown` is left selected, to be copied by hand. */
export async function copy(words: string, shown: Element): Promise<boolean> {
  getSelection()?.selectAllChildren(shown);
  try {
    if (!copySelection(words)) await navigator.clipboard.writeText(words);
  } catch {
    return false;
  }
  getSelection()?.removeAllRanges();
  return true;
}
