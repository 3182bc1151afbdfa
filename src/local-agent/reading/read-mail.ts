import type { MailRequest, ParsingAnswer, RecoveryAnswer } from '../../booking/questions/facts.js';
import type { ParsingData, RecoveryData } from '../../booking/questions/question-data.js';
import { dateContextOf } from '../../booking/wording/date-context.js';
import { matchRoomTypes } from '../../booking/wording/room-types.js';
import { lineScanner } from '../../booking/wording/scan-line.js';
import { gistOf } from './gist/gist.js';
import { withSecondOpinion } from './gist/second-opinion.js';
import { proofread } from './proofreading/proofread.js';
import { composeRequest } from './requests/compose-request.js';
import { gatherDrafts } from './requests/gather-drafts.js';
import { splitMixed } from './requests/mixed-requests.js';
import { withShortNamesFilled } from './requests/short-names.js';
import { unreadRequest } from './requests/unread.js';
import type { CodesOf } from './statements/said-rooms.js';

const NOTHING: MailRequest = { type: 'no_action', evidence: null, facts: [], doubts: [] };

/** Layout cuts the mail into passages, each becomes a statement, and statements are grouped into requests. */
export function readMail(data: Omit<ParsingData, 'task'>): ParsingAnswer {
  const { mail, today, hotel } = data;
  if (mail.automatic) return { requests: [NOTHING] };
  const scan = lineScanner(today, hotel.room_types);
  const dates = dateContextOf(mail.parts, today, scan);
  const codesOf: CodesOf = (words) => matchRoomTypes(words, hotel.room_types);
  const drafts = gatherDrafts(mail.parts, { scan, codesOf }, hotel.name)
    .flatMap(splitMixed)
    .map((draft) => withShortNamesFilled(draft, codesOf));
  const byRules = drafts.map((draft) => {
    const request = composeRequest(draft, dates);
    return (request.type === 'no_action' && drafts.length > 1 && unreadRequest(draft)) || request;
  });
  const gist = gistOf(mail.parts);
  const requests = gist ? withSecondOpinion({ drafts, requests: byRules, dates }, gist) : byRules;
  const actions = requests.filter(({ type }) => type !== 'no_action');
  return { requests: actions.length > 0 ? proofread(actions, data, scan) : [requests[0] ?? NOTHING] };
}

/** Rules read a mail the same way twice, so this finds only what another agent's first reading left out. */
export function recoverFields(data: RecoveryData): RecoveryAnswer {
  const { requests } = readMail(data);
  if (requests.length !== data.requests.length) return { facts: [] };
  return {
    facts: data.missing.flatMap(({ request, fields }) => {
      const reading = requests[request];
      const isSure =
        reading?.type === 'new_booking' && reading.doubts.every(({ kind }) => kind === 'missing');
      return (isSure ? reading.facts : [])
        .filter(({ field }) => fields.includes(field))
        .map((fact) => ({ ...fact, request }));
    }),
  };
}
