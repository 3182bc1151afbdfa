import { computed, shallowReactive, shallowRef, watch } from 'vue';
import { sessionHeaders } from '../api/client';
import { asFailure, type Failure } from '../api/failure';
import { apiKey } from '../session/session';
import { sendMail } from './send-mail';

export interface Upload {
  file: File;
  /** From 0 to 1. */
  progress: number;
  replayId?: string;
  failure?: Failure;
}

/** Kept outside any view, so that a batch goes on while its first runs are looked at. */
export const uploads = shallowRef<Upload[]>([]);
export const acceptedCount = computed(() => uploads.value.filter(({ replayId }) => replayId).length);
export const isUploading = computed(() =>
  uploads.value.some(({ replayId, failure }) => !replayId && !failure),
);

let queue: Promise<unknown> = Promise.resolve();

watch(apiKey, () => (uploads.value = []));

/** One at a time and by name, so that the mails of a thread can arrive in their order. */
export async function uploadMails(files: File[]): Promise<Upload[]> {
  const headers = sessionHeaders();
  const batch = files
    .toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
    .map((file) => shallowReactive<Upload>({ file, progress: 0 }));
  uploads.value = isUploading.value ? [...uploads.value, ...batch] : batch;
  for (const upload of batch) queue = queue.then(() => send(upload, headers));
  await queue;
  return batch;
}

async function send(upload: Upload, headers: Record<string, string>): Promise<void> {
  if (!uploads.value.includes(upload)) return;
  try {
    const accepted = await sendMail(upload.file, headers, (fraction) => (upload.progress = fraction));
    upload.replayId = accepted.replay_id;
  } catch (error) {
    upload.failure = asFailure(error);
  }
}
