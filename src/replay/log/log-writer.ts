import type { Transaction } from '../../platform/database/transaction.js';
import { ApiError } from '../../platform/errors/errors.js';
import { executionIdOf, isAgentStage } from '../../processing/runs/agent-stages.js';
import type { RunEntity } from '../../processing/runs/run.entity.js';
import type { Snapshot } from '../../processing/runs/snapshot.entity.js';
import { readSnapshots } from '../../processing/runs/snapshots.js';
import { STAGE_NAMES, type StageName } from '../../processing/stage-names.js';
import { JournalUnavailable } from '../../provider-journal/journal-errors.js';
import type { JournalRecord } from '../../provider-journal/journal-record.js';
import type { ProviderExchange } from '../../provider-journal/provider-exchange.js';
import type { ProviderJournal } from '../../provider-journal/provider-journal.js';
import { TraceOutline } from '../../super-agent-client/trace-outline.js';
import { rerunOf, runHeadOf } from '../replay.mapper.js';
import { entriesOf, type Entry } from './entries.js';
import type { ProvenanceDto } from './log.dto.js';
import { LOG_CONTRACT } from './log-signature.js';
import type { Spool } from './spool.js';

/** Writes one run's log, or one entry of it, as JSON that reads well in an editor: one journal record a line. */
export class LogWriter {
  constructor(
    private readonly tx: Transaction,
    private readonly journal: ProviderJournal,
    private readonly run: RunEntity,
    private readonly spool: Spool,
  ) {}

  /** Everything before the signature. */
  async writeContent(): Promise<void> {
    const snapshots = await this.snapshots();
    const exchanges = await Promise.all(STAGE_NAMES.map((stage) => this.exchangeOf(stage, snapshots)));
    const head = {
      contract: LOG_CONTRACT,
      ...runHeadOf(this.run),
      provenance: provenanceOf(this.run, exchanges),
    };
    await this.spool.write(`{\n${members(head, '  ')},\n  "entries": [\n`);
    for (const [index, entry] of entriesOf(this.run, snapshots).entries()) {
      await this.spool.write(index === 0 ? '    ' : ',\n    ');
      await this.writeEntry(entry, exchanges[index] ?? null, true);
    }
    await this.spool.write('\n  ],\n');
  }

  async writeStage(stage: StageName, withRecords: boolean): Promise<void> {
    const snapshots = await this.snapshots();
    const entry = entriesOf(this.run, snapshots)[STAGE_NAMES.indexOf(stage)] as Entry;
    await this.spool.write('{\n  "data": ');
    await this.writeEntry(entry, await this.exchangeOf(stage, snapshots), withRecords);
    await this.spool.write('\n}\n');
  }

  private async snapshots(): Promise<Snapshot[]> {
    const snapshots = await readSnapshots(this.tx, this.run.id);
    if (this.run.finished_at && snapshots.length !== STAGE_NAMES.length - 1) {
      throw new ApiError(
        503,
        'stage_snapshot_unavailable',
        "A stage's snapshot is missing, so the log is refused",
      );
    }
    return snapshots;
  }

  private async exchangeOf(stage: StageName, snapshots: Snapshot[]): Promise<ProviderExchange | null> {
    if (!isAgentStage(stage)) return null;
    const exchange = await this.journal.exchangeOf(this.tx, executionIdOf(this.run.id, stage));
    const snapshot = snapshots.find((candidate) => candidate.stage === stage);
    if (snapshot?.has_exchange && !endsLike(snapshot, exchange)) {
      throw new JournalUnavailable(`the exchange of ${stage} is missing, or has lost its end`);
    }
    return exchange;
  }

  private async writeEntry(
    entry: Entry,
    exchange: ProviderExchange | null,
    withRecords: boolean,
  ): Promise<void> {
    const indent = '      ';
    if (!isAgentStage(entry.stage))
      return this.spool.write(`{\n${members({ ...entry, agent_trace: [] }, indent)}\n    }`);

    await this.spool.write(`{\n${members({ ...entry, provider_exchange: exchange }, indent)},\n`);
    if (withRecords) await this.spool.write(`${indent}"provider_response_journal": [`);
    const outline = exchange && new TraceOutline(exchange.protocol);
    const batches: AsyncIterable<JournalRecord[]> | [] = exchange
      ? this.journal.readVerified(this.tx, executionIdOf(this.run.id, entry.stage))
      : [];
    let separator = '';
    for await (const records of batches) {
      for (const record of records) outline?.add(record);
      if (withRecords) await this.spool.write(separator + recordLines(records, `${indent}  `));
      separator = ',';
    }
    if (withRecords) await this.spool.write(separator ? `\n${indent}],\n` : '],\n');
    await this.spool.write(`${members({ agent_trace: outline?.steps() ?? [] }, indent)}\n    }`);
  }
}

function endsLike(stage: Snapshot, exchange: ProviderExchange | null): boolean {
  if (!exchange) return false;
  return stage.status === 'succeeded' ? exchange.outcome === 'succeeded' : exchange.outcome !== 'running';
}

/** One call for the batch is much quicker than one a record. Inside a string the quote would be escaped. */
function recordLines(records: JournalRecord[], indent: string): string {
  return JSON.stringify(records).slice(1, -1).replaceAll('{"record_type":', `\n${indent}$&`);
}

/** An object's members as indented lines, without its braces. */
function members(object: object, indent: string): string {
  return JSON.stringify(object, null, 2).slice(1, -2).replaceAll('\n  ', `\n${indent}`).slice(1);
}

function provenanceOf(run: RunEntity, exchanges: (ProviderExchange | null)[]): ProvenanceDto {
  const agents = exchanges.flatMap((exchange, index) => {
    if (!exchange) return [];
    const { protocol, model, prompt_version, local_agent } = exchange;
    return [{ stage: STAGE_NAMES[index] as StageName, protocol, model, prompt_version, local_agent }];
  });
  return { build: run.build, hotel_tables_version: run.hotel_version, agents, rerun: rerunOf(run) };
}
