const DOWNLOAD_START_MS = 60_000;

export function saveFile(content: Blob, filename: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}
