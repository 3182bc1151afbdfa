import { setTimeout as sleep } from 'node:timers/promises';
import { DOOMED } from './flaky-provider.mjs';

export const NAMESPACE = 'soak';
export const SLOTS = ['left', 'right'];

const SESSIONS = 8;
const TURNS_AT_ONCE = 6;
const PAUSE_MS = 100;

/** Runs turns in a few sessions, so that some collide. Each turn writes its own number to every slot. */
export class Talker {
  turns = [];

  constructor(traffic, sessions) {
    this.traffic = traffic;
    this.sessions = sessions;
  }

  static async open(traffic) {
    const post = (path, body) => traffic.insist(() => traffic.send(path, body));
    const sessions = [];
    while (sessions.length < SESSIONS) {
      const { id } = (await post('/sessions', {})).json.data;
      const namespace = { namespace: NAMESPACE, logical_owner_type: 'plugin', logical_owner_id: 'soak' };
      await post(`/sessions/${id}/state/namespaces`, namespace);
      sessions.push(id);
    }
    return new Talker(traffic, sessions);
  }

  async talkDuring(work) {
    let isOver = false;
    void Promise.allSettled([work]).then(() => (isOver = true));
    const lanes = Array.from({ length: TURNS_AT_ONCE }, async () => {
      while (!isOver) await Promise.all([this.#takeTurn(), sleep(PAUSE_MS)]);
    });
    await Promise.all(lanes);
  }

  async #takeTurn() {
    const number = this.turns.length;
    const turn = { number, isDoomed: number % 15 === 4 };
    this.turns.push(turn);
    const session = this.sessions[Math.floor(Math.random() * SESSIONS)];
    const { status, error } = await this.traffic.send(`/sessions/${session}/respond`, {
      message: `Turn ${number} is ${turn.isDoomed ? DOOMED : 'plain'}`,
      session_state_writes: SLOTS.map((slot) => ({ namespace: NAMESPACE, slot, value: number })),
    });
    Object.assign(turn, { status, error });
  }
}
