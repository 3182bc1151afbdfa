import type { SlotWrite } from '../ledger/mutation.js';

export const GAME_STATE = {
  namespace: 'game_state',
  sessions: 'account' as const,
  slots: [
    { slot: 'scene', sizeBudgetBytes: 262_144 },
    { slot: 'world', sizeBudgetBytes: 524_288 },
    { slot: 'inventory', sizeBudgetBytes: 0, hidden: true },
    { slot: 'combat', sizeBudgetBytes: 0, hidden: true },
  ],
};

export interface PlayedTurn {
  sessionId: string;
  branchId: string;
  floorId: string;
  runType: string;
  updatedAt: number;
  generatedText: string;
  usage: { promptTokens: number; completionTokens: number; totalTokens: number };
}

/** What every turn writes. The wire contract has these values in camelCase. */
export function gameStateWrites({ generatedText, usage, ...turn }: PlayedTurn): SlotWrite[] {
  const write = (slot: string, fields: object): SlotWrite => ({
    namespace: GAME_STATE.namespace,
    slot,
    runId: `first-party-${slot}:${turn.runType}:${turn.floorId}`,
    value: { kind: `first_party_${slot}_state`, schemaVersion: 1, ...turn, toolExecutionIds: [], ...fields },
  });
  return [
    write('scene', { generatedText, summaries: [], usage }),
    write('world', {
      summaryLines: [],
      worldbookId: null,
      worldbookVersion: null,
      activatedWorldbookEntryUids: [],
    }),
  ];
}
