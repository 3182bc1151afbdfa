import type { AgentSettings, ProtocolName } from '../../platform/config/settings/agents.js';
import type { ProviderAttempt } from '../../provider-journal/provider-exchange.js';
import type { Recording } from '../../provider-journal/provider-journal.js';
import { AgentFailure, type FailureCode } from '../agent-failure.js';
import { RecordedTransport } from '../transport/recorded-transport.js';
import type { AttemptPlan, PlannedAttempt } from './attempt-plan.js';

/** Failures that came from a clock, a limit, a person or the database, and not from what the provider sent. */
const STOPS: FailureCode[] = [
  'SUPERAGENT_TIMEOUT',
  'SUPERAGENT_CANCELLED',
  'SUPERAGENT_INTERRUPTED',
  'SUPERAGENT_JOURNAL_WRITE_FAILED',
  'SUPERAGENT_EVENT_TOO_LARGE',
  'SUPERAGENT_ATTEMPT_TOO_LARGE',
  'SUPERAGENT_RECORDING_MISSING',
];

export function notRecorded(what: string): AgentFailure {
  const message = `This run needs ${what}, which was never recorded. Re-run it with live agents.`;
  return new AgentFailure('SUPERAGENT_RECORDING_MISSING', message);
}

function stopOf({ error }: ProviderAttempt): AgentFailure | null {
  const code = STOPS.find((stop) => stop === error?.code);
  return code === undefined || error === null ? null : new AgentFailure(code, error.message);
}

/** Makes the old execution's attempts again, in the protocol that they were made in. */
export class RecordedPlan implements AttemptPlan {
  private readonly remaining: ProviderAttempt[];
  private hasRepaired = false;

  constructor(
    private readonly settings: AgentSettings,
    private readonly recording: Recording,
    private readonly replayId: string,
  ) {
    this.remaining = [...recording.attempts];
  }

  first(): PlannedAttempt {
    return this.next("an exchange with this stage's agent");
  }

  after(failure: AgentFailure | null): PlannedAttempt | null {
    const reason = this.remaining[0]?.reason;
    if (reason === 'takeover') return this.next('the attempt after a takeover');
    if (failure?.code === 'SUPERAGENT_ANSWER_INVALID' && !this.hasRepaired) {
      return this.next(`a second answer (${failure.message})`);
    }
    return failure !== null && reason === 'retry' ? this.next('a retry') : null;
  }

  private next(need: string): PlannedAttempt {
    const old = this.remaining.shift();
    if (old === undefined) throw notRecorded(need);
    if (old.reason !== 'retry') this.hasRepaired = old.reason === 'repair';
    const transport = new RecordedTransport(old.connections, this.recording.recordsOf(old));
    return {
      reason: old.reason,
      waitMs: 0,
      transport,
      settings: {
        ...this.settings,
        protocol: old.protocol as ProtocolName,
        model: old.model ?? undefined,
        includeTrace: old.include_trace,
        responseFormat: 'json_schema',
        maxEventBytes: Infinity,
        maxAttemptBytes: Infinity,
      },
      recorded: {
        source: { replay_id: this.replayId, execution_id: old.execution_id },
        fingerprint: old.request_fingerprint,
        stop: stopOf(old),
        verifyToEnd: () => transport.verifyToEnd(),
      },
    };
  }
}
