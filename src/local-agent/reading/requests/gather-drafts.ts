// Brings the subject, the body, forwards and attachments together into one list of requests.
import { isReplySubject } from '../../../mail/body/history-markers.js';
import type { MaterialPart } from '../../../mail/material.js';
import { WEIGHT } from '../statements/intent-vocabulary.js';
import { readStatements } from '../statements/read-statements.js';
import type { Readers } from '../statements/read-statements.js';
import type { Intent, Statement } from '../statements/statement.js';
import {
  hasRooms,
  hasStay,
  hasSubstance,
  keeping,
  listsNames,
  ownIntent,
  referenceOf,
  strongest,
} from './draft.js';
import { withValuesCarriedOver } from './carried-over.js';
import type { Draft } from './draft.js';
import { withEnclosed } from './enclosures.js';
import { groupStatements } from './group-statements.js';
import { withoutOccasion } from './occasion.js';
import { withoutOtherHotels } from './other-hotels.js';
import { withRoomBlocks } from './room-blocks.js';
import { shareAcrossSeries, spreadSeries } from './series.js';
import { isMassMail, withListCue, withoutIdleChanges } from './shape-cues.js';

/** The booking under discussion is named near the top of the history, however long that grows. */
const HISTORY_READ = 20_000;

export function gatherDrafts(parts: MaterialPart[], readers: Readers, hotelName: string): Draft[] {
  const ofKind = (kind: MaterialPart['kind']): MaterialPart[] => parts.filter((part) => part.kind === kind);
  const read = (part: MaterialPart): Statement[] =>
    withoutOtherHotels(readStatements(part, readers), hotelName);
  const [subject, body] = [ofKind('subject').flatMap(read), ofKind('body').flatMap(read)];
  if (isMassMail([...subject, ...body]) && parts.every(({ kind }) => kind === 'subject' || kind === 'body'))
    return [];
  const isReply = ofKind('subject').some(({ text }) => isReplySubject(text));
  const heading = isReply ? replyHeading(subject, body) : ownIntent(subject);
  const cover = strongest([ownIntent(body), heading]);

  let drafts = draftsOf(
    isReply || ofKind('quoted').length > 0 ? body : withoutIdleChanges(body, subject),
    heading,
  );
  for (const part of [...ofKind('forwarded'), ...ofKind('attachment')]) {
    const all = draftsOf(read(part), cover);
    const telling = all.filter(tellsSomething);
    // A forward that holds no facts may still say what is wanted.
    drafts = withEnclosed(
      drafts,
      telling.length === 0 && part.kind === 'forwarded' ? all.slice(0, 1) : telling,
    );
  }
  const [only, second] = drafts;
  if (!only || second) return underOneReference(drafts, subject, isReply);
  const fromSubject = subject.map((each) =>
    isReply ? keeping(each, 'references') : { ...each, intents: [] },
  );
  const statements = [...only.statements, ...fromSubject];
  const history = referenceOf(statements)
    ? []
    : soleReference(ofKind('quoted').slice(0, 1).map(openingOf).flatMap(read));
  return [{ ...only, statements: [...statements, ...history] }];
}

/** A mail's only reference serves its lists, payments and changes, and all of its stays when the subject alone gives it. */
function underOneReference(drafts: Draft[], subject: Statement[], isReply: boolean): Draft[] {
  const named = drafts.flatMap(({ statements }) =>
    statements.filter(({ references }) => references.length > 0),
  );
  const lent = soleReference([...subject, ...named]).slice(0, 1);
  return drafts.map((draft) => {
    const type = ownIntent(draft.statements)?.type;
    const borrows =
      type === 'rooming_list' ||
      type === 'payment_notice' ||
      (type === 'amend_booking' && referenceOf(subject) !== null) ||
      (named.length === 0 && !isReply);
    return borrows && !referenceOf(draft.statements)
      ? { ...draft, statements: draft.statements.concat(lent) }
      : draft;
  });
}

function draftsOf(statements: Statement[], inherited: Intent | null): Draft[] {
  const spread = spreadSeries(withoutOccasion(withListCue(withRoomBlocks(statements))));
  return shareAcrossSeries(withValuesCarriedOver(groupStatements(spread, inherited)));
}

/** A reply's subject says what the thread once asked for. It counts a little, if the reply brings a stay of its own. */
function replyHeading(subject: Statement[], body: Statement[]): Intent | null {
  const intent = ownIntent(subject);
  return intent && hasStay(body) && hasRooms(body) ? { ...intent, weight: WEIGHT.leaning } : null;
}

function tellsSomething({ statements, inherited }: Draft): boolean {
  const isList =
    inherited?.type === 'rooming_list' && statements.some(({ likelyNames }) => likelyNames.length > 0);
  return hasSubstance(statements) || listsNames(statements) || isList;
}

function openingOf(part: MaterialPart): MaterialPart {
  const cut = part.text.length > HISTORY_READ ? part.text.lastIndexOf('\n', HISTORY_READ) : part.text.length;
  return { ...part, text: part.text.slice(0, Math.max(0, cut)) };
}

/** History may name the booking under discussion, when it names only one. */
function soleReference(history: Statement[]): Statement[] {
  const best = referenceOf(history);
  const naming = history.filter(({ references }) => references.length > 0);
  const hasRival = naming.some(({ references }) =>
    references.some(({ rank, value }) => rank === best?.rank && value !== best.value),
  );
  return hasRival ? [] : naming.map((each) => keeping(each, 'references'));
}
