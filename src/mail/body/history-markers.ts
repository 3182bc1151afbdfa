// How mail programs introduce an earlier mail, in English, Chinese, Japanese, Thai and a few neighbours.
import {
  fieldOf,
  hasMailbox,
  hasTimestamp,
  headerShapeAt,
  isMailHeader,
  knownFieldsAt,
  runOnHeaders,
} from './header-blocks.js';

/** What the mail's own headers say. */
export interface Expectation {
  /** It answers or forwards another mail. */
  isExpected: boolean;
  topic: string;
}

export interface Marker {
  /** Only `forward` says which it is: Outlook starts a reply's history and a forward in the same way. */
  type: 'forward' | 'original' | 'headers' | 'attribution';
  /** The line after the marker and its header block. */
  end: number;
  /** The earlier mail's own subject. */
  subject: string;
}

const TAG = '^\\s*(?:[[【][^\\]】]{0,30}[\\]】]\\s*){0,3}[[【]?';
const FORWARD_SUBJECT = new RegExp(
  `${TAG}(?:fwd?|wg|tr|rv|转发|轉發|轉寄|転送|ส่งต่อ|전달)\\s?[:：\\]】]`,
  'i',
);
const REPLY_SUBJECT = new RegExp(
  `${TAG}(?:re|res|aw|sv|antw|odp|回[复覆復]|答[复覆]|回信|返信|ตอบกลับ|ตอบ|회신)(?:\\[\\d+\\])?\\s?[:：]`,
  'i',
);

const FORWARD_WORDS =
  'forwarded (?:message|mail|e-?mail)|begin forwarded message|forwarded by .{1,120}|[转轉][发發寄]的?原?始?(?:[邮郵]件|訊息|消息)(?:信息|内容)?|(?:以下|下面)是被?[转轉][发發寄]的[邮郵]件|開始轉寄郵件|転送(?:された)?(?:メッセージ|メール)|ข้อความที่(?:ถูก)?ส่งต่อ|(?:เริ่ม(?:ต้น)?)?ข้อความ(?:ที่)?ส่งต่อ|จดหมายที่ส่งต่อ|weitergeleitete nachricht|message transféré|mensaje reenviado|전달된 메시지';
const ORIGINAL_WORDS =
  'original (?:message|mail|e-?mail)|original|reply message|replied message|原始[邮郵]件|原始訊息|(?:回复的)?原[邮郵]件(?:信息)?|元のメッセージ|オリジナル ?メッセージ|ข้อความ(?:ต้นฉบับ|ดั้งเดิม|เดิม)|ursprüngliche nachricht|message d.origine|mensaje original|원본 메시지';
const RULE = '[-_=—─*]';
const FORWARD_LINE = new RegExp(`^(?:${RULE}|\\s)*(?:${FORWARD_WORDS})(?:${RULE}|[\\s:：])*$`, 'i');
const ORIGINAL_LINE = new RegExp(`^${RULE}{2,}\\s*(?:${ORIGINAL_WORDS})\\s*${RULE}{2,}$`, 'i');
const RULE_LINE = new RegExp(`^${RULE}{8,}$`);
const BARE_ORIGINAL = new RegExp(`^(?:${ORIGINAL_WORDS})[:：]?$`, 'i');
/** A few words between two rules, in any language. */
const BANNER = new RegExp(`^${RULE}{4,40} ?[^-_=—─*]{2,40}${RULE}{4,40}`);
/** Where a banner with run-on headers starts within a line. */
export const INLINE_BANNER = new RegExp(
  `(?<=[^-\\s>＞] ?)(?=-{4,40} ?(?:${ORIGINAL_WORDS}|${FORWARD_WORDS}) ?-{4,40}[^-\\s:：]{1,16} ?[:：])`,
  'i',
);

const ATTRIBUTION_START =
  /^(?:-* ?(?:on|at|am|le|el|op|em|il|vào|w dniu) |在|于|於|เมื่อ|ใน ?วัน|วันที่|\d{4} ?[年/.년-])/i;
const ATTRIBUTION_END =
  /(?:\b(?:wrote|writes|(?:schrieb|schreef).{0,100}|a écrit|escribió|escreveu|ha scritto|napisano)|đã viết|写道|寫道|書きました|のメール|のメッセージ|เขียนว่า|เขียน|작성)\s?(?:[:：]|-{2,})$/i;
/** Gmail in Japanese, Korean and older English has no verb: a date, a name and an address. */
const ADDRESS_END = /@[\w.-]+\s?>\s?[:：]$/;

const WRITING =
  /\b(?:wrote|writes|schrieb|schreef|skrev|kirjoitti|menulis|napsal|napisa|scrit|escreveu|escribi|yazd|scris)|a écrit|írta|viết|написа|пишет|έγραψε|[写寫]道|書きま|เขียน|작성/i;
const OWN_WRITING = /\b(?:i|we|you) wrote/i;

const LONGEST_MARKER = 400;

export const isForwardSubject = (subject: string): boolean => FORWARD_SUBJECT.test(subject.slice(0, 200));
export const isReplySubject = (subject: string): boolean =>
  REPLY_SUBJECT.test(subject.slice(0, 200).normalize('NFKC'));

/** The subject without its "Re:" and "Fwd:". */
export function topicOf(subject: string): string {
  return subject
    .slice(0, 200)
    .replace(/^(?:\s?[^\s:：]{1,8} ?[:：]){1,10}/, '')
    .trim();
}

export const mentionsWriting = (line: string): boolean => WRITING.test(line);

function attributionEnd(lines: string[], start: number): number | null {
  const first = lines[start]?.trim() ?? '';
  if (first.includes('@') && ATTRIBUTION_END.test(first)) return start + 1;
  if (!ATTRIBUTION_START.test(first))
    return /^\S[^:：]{0,60}(?:于|於) ?\d{4}.*[写寫]道[:：]$/.test(first) ? start + 1 : null;
  let joined = '';
  for (let index = start; index < start + 3; index++) {
    const line = lines[index]?.trim().slice(0, LONGEST_MARKER);
    if (!line || (index > start && ATTRIBUTION_START.test(line))) break;
    joined += ` ${line}`;
    const isDated = /\d|@/.test(joined);
    if (isDated && (ATTRIBUTION_END.test(joined) || ADDRESS_END.test(joined))) return index + 1;
  }
  return null;
}

/** A date, a name and a colon, right above quote marks. */
function introducesQuotation(line: string, next = ''): boolean {
  return /^\d{4}年\d\d?月\d\d?日[^。、]{0,40}[:：]$/.test(line) && /^[>＞]/.test(next);
}

/** Any word order and language: a time of sending, and a verb of writing or an address before a colon. */
function tellsWhoWrote(line: string): boolean {
  const isOpen = /[:：]$/.test(line);
  if (!(isOpen || /(?:wrote|ました|道|ว่า)$/.test(line)) || !hasTimestamp(line)) return false;
  if (WRITING.test(line)) return !OWN_WRITING.test(line);
  return /[>\]] ?[:：]$/.test(line) && hasMailbox(line);
}

function namedType(line: string): 'forward' | 'original' | null {
  return FORWARD_LINE.test(line) ? 'forward' : ORIGINAL_LINE.test(line) ? 'original' : null;
}

function runOnMarker(line: string, index: number, isExpected: boolean): Marker | null {
  const banner = BANNER.exec(line)?.[0] ?? '';
  const rest = line.slice(banner.length).trimStart();
  const named = banner ? namedType(banner) : null;
  const headers = named || banner || (isExpected && fieldOf(rest) === 'from') ? runOnHeaders(rest) : null;
  if (!headers && !(named && fieldOf(rest) === 'from')) return null;
  return { type: named ?? 'headers', end: index + 1, subject: headers?.subject ?? '' };
}

function blockMarker(lines: string[], index: number, { isExpected, topic }: Expectation): Marker | null {
  const line = lines[index]?.trim() ?? '';
  const named = namedType(line);
  const isHeading =
    named || RULE_LINE.test(line) || BARE_ORIGINAL.test(line) || BANNER.exec(line)?.[0] === line;
  const start = isHeading ? index + 1 : index;
  // Mail programs put the sender first. A letter's heading often has the recipient above it.
  if (isHeading || (fieldOf(line) === 'from' && fieldOf(lines[index - 1] ?? '') !== 'to')) {
    const { fields, end } = knownFieldsAt(lines, start);
    const subject = fields.get('subject') ?? '';
    if (named) return { type: named, end: fields.has('from') ? end : index + 1, subject };
    if (isMailHeader(fields, isExpected || BARE_ORIGINAL.test(line)))
      return { type: 'headers', end, subject };
  }
  const shape = isExpected ? headerShapeAt(lines, start, topic) : null;
  return shape && { type: 'headers', ...shape };
}

function attributionMarker(lines: string[], index: number, isExpected: boolean): Marker | null {
  const [line, next] = [lines[index]?.trim() ?? '', lines[index + 1]];
  const isOneLine = introducesQuotation(line, next) || (isExpected && tellsWhoWrote(line));
  const end = attributionEnd(lines, index) ?? (isOneLine ? index + 1 : null);
  return end === null ? null : { type: 'attribution', end, subject: '' };
}

export function markerAt(lines: string[], index: number, expectation: Expectation): Marker | null {
  const line = lines[index]?.trim() ?? '';
  if (line.length < 4) return null;
  const runOn = runOnMarker(line, index, expectation.isExpected);
  if (runOn || line.length > LONGEST_MARKER) return runOn;
  return blockMarker(lines, index, expectation) ?? attributionMarker(lines, index, expectation.isExpected);
}
