// A browser lets a page write to the clipboard only for a few seconds after a click, and gives a plain-HTTP page
// no `navigator.clipboard` at all.

const succeeds = (write: () => Promise<void>): Promise<boolean> =>
  (async () => write())().then(
    () => true,
    () => false,
  );

/**
 * Call it in the click, while the text is still on its way. False means that the browser refused, and that
 * `copyNow` needs a new click. If `coming` rejects, so does this, and the clipboard is untouched.
 */
export async function copyWhenReady(coming: Promise<string>): Promise<boolean> {
  const blob = coming.then((text) => new Blob([text], { type: 'text/plain' }));
  // A write that is given a promise keeps the click's permission, however long the wait.
  const promised = succeeds(() => navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]));
  await blob;
  return (await promised) || copyNow(await coming);
}

export async function copyNow(text: string): Promise<boolean> {
  return (await succeeds(() => navigator.clipboard.writeText(text))) || copyByCommand(text);
}

/** The text goes in through the copy event: a text area would change its line ends, and be slow to lay out. */
function copyByCommand(text: string): boolean {
  let given = false;
  const give = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    given = event.clipboardData !== null;
  };
  // Safari sends no copy event while nothing is selected.
  getSelection()?.selectAllChildren(document.activeElement ?? document.body);
  document.addEventListener('copy', give);
  const allowed = document.execCommand('copy');
  document.removeEventListener('copy', give);
  getSelection()?.removeAllRanges();
  return allowed && given;
}
