import { CodedError } from '../../platform/errors/errors.js';
import { describePlace, type Place } from '../replays/decision.js';

export type FaultCode =
  | 'not_a_log'
  | 'log_cut_short'
  | 'broken_json'
  | 'record_wrong'
  | 'seal_wrong'
  | 'signature_wrong'
  | 'unknown_key';

/** Why a file is not a log as the server gave it out. */
export class LogFault extends CodedError {
  constructor(
    code: FaultCode,
    reason: string,
    readonly place: Place = {},
  ) {
    super(code, place.stage ? `${describePlace(place)}: ${reason}` : reason);
  }
}
