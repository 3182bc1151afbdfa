import { sha256Hex } from '../../dist/platform/hashing.js';
import { REPLAYS } from '../bench/harness.mjs';
import { DOOMED } from './flaky-provider.mjs';
import { until } from './traffic.mjs';

/** Each has its own reference and names no guest, so none is another's duplicate. */
function bookingMail(number, isDoomed) {
  return [
    'From: Agent <agent@travel.example>',
    'Date: Mon, 11 Jan 2027 09:00:00 +0700',
    `Subject: New booking${isDoomed ? ` (${DOOMED})` : ''}`,
    `Message-ID: <soak-${number}@travel.example>`,
    '',
    'Please book:',
    `Booking reference: SK-${100_000 + number}`,
    'Check-in: 12 March 2027',
    'Check-out: 15 March 2027',
    'Rooms: 2 twin rooms',
  ].join('\r\n');
}

/** Uploads mails and reads their logs as a tester would, and notes every answer. */
export class Replayer {
  accepted = [];
  reads = [];
  #uploads = 0;

  constructor(traffic) {
    this.traffic = traffic;
  }

  async replayOne() {
    const { traffic } = this;
    // Every tenth upload repeats the one before it, so the two race for one card.
    const count = this.#uploads++;
    const number = count % 10 === 9 ? count - 1 : count;
    const isDoomed = number % 25 === 12;
    const { json } = await traffic.insist(() => traffic.send(REPLAYS, bookingMail(number, isDoomed)));
    const replay = { id: json.data.replay_id, expectedStatus: isDoomed ? 'failed' : 'awaiting_confirmation' };
    this.accepted.push(replay);

    const status = () => traffic.insist(() => traffic.send(`${REPLAYS}/${replay.id}`));
    await until(traffic.deadline, async () => (await status()).json.data.status !== 'queued');
    await this.#tryToReadLog(replay.id);
    await until(traffic.deadline, async () => (await status()).json.data.complete);
    replay.logSha256 = sha256Hex((await this.readLog(replay.id)).text);
  }

  readLog(id) {
    return this.traffic.insist(() => this.#tryToReadLog(id));
  }

  async #tryToReadLog(id) {
    const answer = await this.traffic.send(`${REPLAYS}/${id}/lifecycle-log`);
    this.reads.push({ id, status: answer.status, error: answer.error, requestId: answer.requestId });
    return answer;
  }
}
