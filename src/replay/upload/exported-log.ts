import { z } from 'zod';
import type { SeenOrder } from '../../booking/context/booking-context.js';
import { exportedOrders } from '../../booking/context/exported-orders.js';
import { ApiError } from '../../platform/errors/errors.js';
import { tryParseJson } from '../../platform/json.js';
import { isAgentStage } from '../../processing/runs/agent-stages.js';
import type { NewRun } from '../../processing/runs/processing-runs.js';
import { STAGE_NAMES } from '../../processing/stage-names.js';
import { exportedExchange } from '../../provider-journal/exported-exchange.js';
import { LOG_CONTRACT } from '../log/log-signature.js';

const finishedLog = z.object({
  contract: z.literal(LOG_CONTRACT),
  replay_id: z.guid(),
  complete: z.literal(true),
  entries: z.array(z.looseObject({ output: z.looseObject({}).nullable() })).length(STAGE_NAMES.length),
});

/** What a recorded re-run needs from an uploaded log, which must be the log of this very mail. */
export function readExportedLog(
  bytes: Buffer,
  mailSha256: string,
): { replayId: string; exchanges: NewRun['exchanges']; orders?: SeenOrder[] } {
  const log = finishedLog.safeParse(tryParseJson(new TextDecoder().decode(bytes))).data;
  if (!log) throw invalidLog("The log is not a finished run's lifecycle log, or is cut short");
  if (log.entries[0]?.output?.sha256 !== mailSha256)
    throw invalidLog('The log is of another mail, or the mail has changed');

  const exchanges = STAGE_NAMES.filter(isAgentStage).map((stage) => {
    const { data: attempts, error } = exportedExchange.safeParse(log.entries[STAGE_NAMES.indexOf(stage)]);
    if (attempts) return { stage, attempts };
    const [issue] = error.issues;
    throw invalidLog(
      `The journal of ${stage} cannot be used: ${issue?.message} ${issue?.path.join('.')}`.trim(),
    );
  });
  const orders = exportedOrders
    .optional()
    .safeParse(log.entries[STAGE_NAMES.indexOf('context_assembly')]?.output?.orders);
  if (!orders.success) throw invalidLog('The Orders in its context_assembly cannot be used');
  return { replayId: log.replay_id, exchanges, orders: orders.data };
}

function invalidLog(message: string): ApiError {
  return new ApiError(422, 'invalid_log', message);
}
