// Brings the subject, the body, forwards and attachments together into one list of requests.
import { isReplySubject } from '../../../booking/wording/subject.js';
import type { MaterialPart } from '../../../mail/material.js';
import { WEIGHT } from '../statements/intent-vocabulary.js';
import { readStatements } from '../statements/read-statements.js';
import type { Readers } from '../statements/read-statements.js';
import type { Intent, Statement } from '../statements/statement.js';
import {
  hasRooms,
  hasStay,
  hasSubstance,
  listsNames,
  maySameDay,
  ownIntent,
  referenceOf,
  strongest,
} from './draft.js';
import type { Draft } from './draft.js';
import { groupStatements } from './group-statements.js';
import { shareAcrossSeries, spreadSeries } from './series.js';

export function gatherDrafts(parts: MaterialPart[], readers: Readers): Draft[] {
  const read = (kind: MaterialPart['kind']): Statement[][] =>
    parts.filter((part) => part.kind === kind).map((part) => readStatements(part, readers));
  const isReply = parts.some(({ kind, text }) => kind === 'subject' && isReplySubject(text));
  const [subject, body] = [read('subject').flat(), read('body').flat()];
  const subjectIntent = ownIntent(subject);
  // A reply's subject says what the thread once asked for; it counts only when the reply brings a stay of its own.
  const faint =
    subjectIntent && hasStay(body) && hasRooms(body) ? { ...subjectIntent, weight: WEIGHT.leaning } : null;
  const heading = isReply ? faint : subjectIntent;
  const cover = strongest([ownIntent(body), heading]);
  const draftsOf = (statements: Statement[], inherited: Intent | null): Draft[] =>
    shareAcrossSeries(groupStatements(spreadSeries(statements), inherited));

  let drafts = draftsOf(body, heading);
  for (const statements of [...read('forwarded'), ...read('attachment')]) {
    const enclosed = draftsOf(statements, cover).filter(
      (draft) => hasSubstance(draft.statements) || hasNames(draft),
    );
    drafts = withEnclosed(drafts, enclosed.length > 0 ? enclosed : intentOnly(statements, cover));
  }
  const fromSubject = subject.map((each) => (isReply ? referencesOnly(each) : { ...each, intents: [] }));
  const [only, second] = drafts;
  if (!only || second) return drafts;
  const statements = [...only.statements, ...fromSubject];
  const history = referenceOf(statements) ? [] : soleReference(read('quoted')[0] ?? []);
  return [{ ...only, statements: [...statements, ...history] }];
}

function hasNames({ statements, inherited }: Draft): boolean {
  return (
    listsNames(statements) ||
    (inherited?.type === 'rooming_list' && statements.some(({ likelyNames }) => likelyNames.length > 0))
  );
}

/** A forward that holds no facts may still say what is wanted. */
function intentOnly(statements: Statement[], inherited: Intent | null): Draft[] {
  return statements[0]?.part.kind === 'forwarded' ? [{ statements, inherited }] : [];
}

function referencesOnly(statement: Statement): Statement {
  return { ...statement, intents: [], dates: [], quantities: [], rooms: [], details: [], doubts: [] };
}

/** History may name the booking under discussion, when it names only one. */
function soleReference(history: Statement[]): Statement[] {
  const best = referenceOf(history);
  const rivals = history.some(({ references }) =>
    references.some(({ rank, value }) => rank === best?.rank && value !== best.value),
  );
  return rivals ? [] : history.filter(({ references }) => references.length > 0).map(referencesOnly);
}

/** An enclosed request joins the one that it repeats or completes, and is otherwise a request of its own. */
function withEnclosed(drafts: Draft[], enclosed: Draft[]): Draft[] {
  const [cover] = drafts;
  const isMereCover = drafts.length === 1 && cover && !hasStay(cover.statements) && enclosed.length > 1;
  if (isMereCover) {
    const named = referenceOf(cover.statements);
    const doubts = cover.statements.map((each) => ({ ...referencesOnly(each), doubts: each.doubts }));
    const shared = (draft: Draft): Statement[] =>
      referenceOf(draft.statements) || !named ? doubts.map((each) => ({ ...each, references: [] })) : doubts;
    const targeted = enclosed.filter(({ statements }) => referenceOf(statements)?.value === named?.value);
    const aboutOne = named && targeted.length === 1 && ownIntent(cover.statements)?.type !== 'new_booking';
    if (aboutOne) return withEnclosed(drafts, targeted);
    return enclosed.map((draft) => ({
      ...draft,
      statements: [
        ...draft.statements,
        ...shared(draft).filter((each) => each.references.length + each.doubts.length > 0),
      ],
    }));
  }
  const result = drafts.map((draft) => ({ ...draft, statements: [...draft.statements] }));
  const byReference = new Map(result.map((draft) => [referenceOf(draft.statements)?.value, draft]));
  const earlier = result.slice(0, 50);
  for (const draft of enclosed) {
    const reference = referenceOf(draft.statements)?.value;
    const host =
      (reference === undefined ? undefined : byReference.get(reference)) ??
      earlier.find((each) => mayJoin(each, draft, earlier.length === 1 && enclosed.length === 1));
    if (host) host.statements = host.statements.concat(yielding(draft.statements, host));
    else result.push(draft);
  }
  return result;
}

function mayJoin(host: Draft, draft: Draft, isOnlyPair: boolean): boolean {
  const [own, other] = [referenceOf(host.statements), referenceOf(draft.statements)];
  if (own && other && own.rank === other.rank) return false;
  const arrivals = ({ statements }: Draft): Statement['dates'] =>
    statements.flatMap(({ dates }) => dates.filter(({ end }) => end === 'arrival')).slice(0, 5);
  return (
    isOnlyPair ||
    arrivals(host).some((one) => arrivals(draft).some((each) => maySameDay(one.words, each.words)))
  );
}

/** The newest text governs: under "please cancel this", an enclosed "please book" is only a description. */
function yielding(statements: Statement[], host: Draft): Statement[] {
  const governing = ownIntent(host.statements);
  if (!governing || governing.weight < WEIGHT.question) return statements;
  const replaced =
    governing.type === 'amend_booking' && (hasStay(host.statements) || hasRooms(host.statements));
  return statements.map((each) => (replaced ? referencesOnly(each) : { ...each, intents: [] }));
}
