import { refused, REPLAYS } from '../api/client';
import { Failure, offline } from '../api/failure';
import type { AcceptedReplay } from '../api/types';

const MAX_MAIL_BYTES = 50 * 1024 * 1024;

/** Uses XMLHttpRequest, since fetch reports no upload progress. */
export async function sendMail(
  file: File,
  headers: Record<string, string>,
  onProgress: (fraction: number) => void,
): Promise<AcceptedReplay> {
  // A browser shows both of these as a broken connection: a refusal in mid-upload, and a dropped folder.
  if (file.size > MAX_MAIL_BYTES) throw new Failure(0, 'payload_too_large');
  await file
    .slice(0, 1)
    .arrayBuffer()
    .catch(() => Promise.reject(new Failure(0, 'unreadable_file')));

  const form = new FormData();
  form.set('file', file);
  const request = new XMLHttpRequest();
  request.open('POST', REPLAYS);
  request.responseType = 'json';
  for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
  request.upload.onprogress = ({ loaded, total }) => onProgress(total && loaded / total);
  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.send(form);
  });

  if (request.status === 0) throw offline();
  if (request.status !== 202) throw refused(request.status, request.response);
  return (request.response as { data: AcceptedReplay }).data;
}
