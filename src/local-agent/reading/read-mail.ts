import type { MailRequest, ParsingAnswer, RecoveryAnswer } from '../../booking/questions/facts.js';
import type { ParsingData, RecoveryData } from '../../booking/questions/question-data.js';
import { dateContextOf } from '../../booking/wording/date-context.js';
import { filledIn } from '../../booking/wording/forms/filled-in.js';
import { matchRoomTypes } from '../../booking/wording/room-types.js';
import { type LineScanner, lineScanner } from '../../booking/wording/scan-line.js';
import type { DateContext } from '../../booking/wording/settle-dates.js';
import type { MaterialPart } from '../../mail/material.js';
import { quotingTheMail } from './as-written.js';
import { gistOf } from './gist/gist.js';
import { withSecondOpinion } from './gist/second-opinion.js';
import { readNotice } from './notices/read-notice.js';
import { type Sieve, SIEVES, withoutSmallPrint } from './notices/small-print.js';
import { isFromSystem, relaysMessage, type Title, titleOf } from './notices/titles.js';
import { proofread } from './proofreading/proofread.js';
import { heldAgainstLines } from './proofreading/vouchers.js';
import { composeRequest } from './requests/compose-request.js';
import type { Draft } from './requests/draft.js';
import { gatherDrafts } from './requests/gather-drafts.js';
import { splitMixed } from './requests/mixed-requests.js';
import { withReleases } from './requests/releases.js';
import { withShortNamesFilled } from './requests/short-names.js';
import { unreadRequest } from './requests/unread.js';
import type { CodesOf } from './statements/said-rooms.js';

const NOTHING: MailRequest = { type: 'no_action', evidence: null, facts: [], doubts: [] };

type Question = Omit<ParsingData, 'task'>;

/**
 * A voucher that cannot be read whole is read again without its small print. The weights can take a remark for print,
 * so they have no say where the whole text is clear.
 */
export function readMail(question: Question): ParsingAnswer {
  const { mail, today, hotel } = question;
  if (mail.automatic) return { requests: [NOTHING] };
  const scan = lineScanner(today, hotel.room_types);
  const heading = titleOf(mail.parts, scan);
  const title = isFromSystem(mail) ? heading : null;
  const filled = mail.parts.map(filledIn);
  const read = (parts: MaterialPart[]): MailRequest[] => {
    const requests = readParts({ ...question, mail: { ...mail, parts } }, title, scan);
    return quotingTheMail(
      heldAgainstLines(quotingTheMail(requests, parts, filled), filled, scan),
      filled,
      mail.parts,
    );
  };
  const whole = read(filled);
  if (isClear(whole, heading)) return { requests: whole };
  const [coarse, fine] = SIEVES[title ? 'notice' : 'voucher'];
  const reread = (sieve: Sieve): MailRequest[] | null => {
    const trimmed = filled.map((part) => withoutSmallPrint(part, scan, sieve, title !== null));
    const again = trimmed.some((part, index) => part !== filled[index]) ? read(trimmed) : [];
    return again.some(({ type }) => type !== 'no_action' && type !== 'inquiry') ? again : null;
  };
  const second = reread(coarse) ?? whole;
  // The fine sieve may take a typed sentence, so it only ever clears a doubt.
  const third = second.some(({ doubts }) => doubts.length > 0) ? reread(fine) : null;
  return { requests: third && isClear(third, heading) ? third : second };
}

/** A reading that goes against the title may rest on small print. */
function isClear([request, other]: MailRequest[], title: Title | null): boolean {
  return !other && request?.doubts.length === 0 && request.type === (title ?? request).type;
}

/** Layout cuts the mail into passages, each becomes a statement, and statements are grouped into requests. */
function readParts(question: Question, title: Title | null, scan: LineScanner): MailRequest[] {
  const { mail, today, hotel } = question;
  const codesOf: CodesOf = (words) => matchRoomTypes(words, hotel.room_types);
  const drafts = gatherDrafts(mail.parts, { scan, codesOf }, hotel.name)
    .flatMap(splitMixed)
    .map(withReleases)
    .map((draft) => withShortNamesFilled(draft, codesOf));
  const dates = dateContextOf(mail.parts, today, scan);
  const notice = title && readNotice(title, drafts, dates);
  const requests = notice ? [notice] : readLetter(mail.parts, drafts, dates);
  const isCopy = !title && relaysMessage(mail);
  const actions = requests.filter(({ type }) => type !== 'no_action' && !(isCopy && type === 'new_booking'));
  return actions.length > 0
    ? proofread(actions, question, scan)
    : [requests.find(({ type }) => type === 'no_action') ?? NOTHING];
}

function readLetter(parts: MaterialPart[], drafts: Draft[], dates: DateContext): MailRequest[] {
  const byRules = drafts.map((draft) => {
    const request = composeRequest(draft, dates);
    return (request.type === 'no_action' && drafts.length > 1 && unreadRequest(draft)) || request;
  });
  const gist = gistOf(parts);
  return gist ? withSecondOpinion({ drafts, requests: byRules, dates }, gist) : byRules;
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
