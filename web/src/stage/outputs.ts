// OpenAPI leaves a stage's input and output open. These are the parts of them that the page looks into.
import type { Entry, Evidence, TaskCard } from '../api/types';

export interface MaterialPart {
  id: string;
  filename: string | null;
  text: string;
}

export interface ThreadState {
  orders: { order_id: string | null; revision: number }[];
  last_mail: { outcome: TaskCard['outcome'] | 'no_action'; actions: string[] } | null;
}

export type CardContent = Omit<
  TaskCard,
  'status' | 'confirmable' | 'decided_by' | 'decided_at' | 'reason' | 'created_at'
>;

export interface RecordedTurn {
  card: CardContent | null;
  state_before: ThreadState;
  state_after: ThreadState;
}

export interface Check {
  rule: string;
  result: 'passed' | 'failed' | 'not_checked';
  message: string;
}

interface Request {
  facts: { field: string; value: string; evidence: Evidence }[];
}

export const partsOf = ({ output }: Entry) => (output?.parts ?? []) as MaterialPart[];
export const turnOf = ({ output }: Entry) => output as RecordedTurn | null;
export const checksOf = ({ output }: Entry) => (output?.checks ?? []) as Check[];

/** What its issues quote, then the facts that a stage checked or, for the Parsing Agent, claimed. */
export function factsOf({ stage, output, evidence, issues }: Entry): Evidence[] {
  const claimed = stage === 'parsing_agent' ? ((output?.requests ?? []) as Request[]) : [];
  return [
    ...issues.flatMap(({ message, field, evidence }) =>
      evidence ? { ...evidence, field, value: message } : [],
    ),
    ...evidence,
    ...claimed.flatMap(({ facts }) =>
      facts.map(({ field, value, evidence }) => ({ ...evidence, field, value })),
    ),
  ];
}
