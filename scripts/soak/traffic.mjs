import { setTimeout as sleep } from 'node:timers/promises';
import { KEY } from '../bench/harness.mjs';

const POLL_MS = 100;
const ANSWER_DEADLINE_MS = 120_000;

/** Polls until `probe` gives something truthy, and returns that. Throws when `deadline` aborts. */
export async function until(deadline, probe) {
  for (;;) {
    deadline.throwIfAborted();
    const value = await probe();
    if (value) return value;
    await sleep(POLL_MS);
  }
}

const OUTAGE = /^(database_unavailable|audit_unavailable|\w+_JOURNAL_UNAVAILABLE.*could not be read)/;

/** Whether a fault cut the request short, which leaves open what became of it. */
export const isInDoubt = ({ status, error }) =>
  status === 0 || OUTAGE.test(`${error?.code} ${error?.message}`);

/** Sends each request to any instance that is up. */
export class Traffic {
  /** No fault of the surroundings excuses these: internal errors, and requests left hanging. */
  inexcusable = [];

  constructor(fleet, deadline) {
    this.fleet = fleet;
    this.deadline = deadline;
  }

  /** The status is 0 when no whole answer came. An object is sent as JSON, and a string as a mail. */
  async send(path, body) {
    const urls = await until(this.deadline, () => this.fleet.apiUrls.length > 0 && this.fleet.apiUrls);
    const isMail = typeof body === 'string';
    try {
      const response = await fetch(urls[Math.floor(Math.random() * urls.length)] + path, {
        method: body ? 'POST' : 'GET',
        headers: { 'x-api-key': KEY, 'content-type': isMail ? 'message/rfc822' : 'application/json' },
        body: isMail ? body : JSON.stringify(body),
        signal: AbortSignal.timeout(ANSWER_DEADLINE_MS),
      });
      const { status, headers } = response;
      const text = await response.text();
      const json = JSON.parse(text);
      // A turn whose agent failed is a 500 by contract, and names that cause.
      if (status === 500 && !json.error.details?.cause) this.inexcusable.push({ path, ...json.error });
      return { status, text, json, error: json.error, requestId: headers.get('x-request-id') };
    } catch (error) {
      // fetch reports a broken connection as a TypeError.
      if (error.name !== 'TypeError') this.inexcusable.push({ path, message: error.message });
      return { status: 0 };
    }
  }

  /** Tries again through outages, as a client would. Any other refusal throws. */
  insist(request) {
    return until(this.deadline, async () => {
      const answer = await request();
      if (isInDoubt(answer) || answer.status === 500) return undefined;
      if (answer.status >= 300) throw new Error(`A request was refused: ${answer.text}`);
      return answer;
    });
  }
}
