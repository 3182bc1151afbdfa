// How mail programs introduce an earlier mail, in English, Chinese, Japanese, Thai and a few neighbours.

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
  'forwarded (?:message|mail|e-?mail)|begin forwarded message|forwarded by .{1,120}|[转轉][发發寄]的?(?:[邮郵]件|訊息|消息)(?:信息|内容)?|(?:以下|下面)是被?[转轉][发發寄]的[邮郵]件|開始轉寄郵件|転送(?:された)?(?:メッセージ|メール)|ข้อความที่(?:ถูก)?ส่งต่อ|(?:เริ่ม(?:ต้น)?)?ข้อความ(?:ที่)?ส่งต่อ|จดหมายที่ส่งต่อ|weitergeleitete nachricht|message transféré|mensaje reenviado|전달된 메시지';
const ORIGINAL_WORDS =
  'original (?:message|mail|e-?mail)|original|reply message|replied message|原始[邮郵]件|原始訊息|(?:回复的)?原[邮郵]件(?:信息)?|元のメッセージ|オリジナル ?メッセージ|ข้อความ(?:ต้นฉบับ|ดั้งเดิม|เดิม)|ursprüngliche nachricht|message d.origine|mensaje original|원본 메시지';
const RULE = '[-_=—─*]';
const FORWARD_LINE = new RegExp(`^(?:${RULE}|\\s)*(?:${FORWARD_WORDS})(?:${RULE}|[\\s:：])*$`, 'i');
const ORIGINAL_LINE = new RegExp(`^${RULE}{2,}\\s*(?:${ORIGINAL_WORDS})\\s*${RULE}{2,}$`, 'i');
const RULE_LINE = new RegExp(`^${RULE}{8,}$`);

const ATTRIBUTION_START =
  /^(?:-* ?(?:on|at|am|le|el|op|em|il|vào|w dniu) |在|于|於|เมื่อ|ใน ?วัน|วันที่|\d{4} ?[年/.년-])/i;
const ATTRIBUTION_END =
  /(?:\b(?:wrote|writes|(?:schrieb|schreef).{0,100}|a écrit|escribió|escreveu|ha scritto|napisano)|đã viết|写道|寫道|書きました|のメール|のメッセージ|เขียนว่า|เขียน|작성)\s?(?:[:：]|-{2,})$/i;
/** Gmail in Japanese, Korean and older English has no verb: a date, a name and an address. */
const ADDRESS_END = /@[\w.-]+\s?>\s?[:：]$/;

const FIELDS = {
  from: /^(?:from|发件人|發件人|发信人|寄件[者人]|差出人|送信者|จาก|ผู้ส่ง|von|van|fra|från|de|da|보낸사람)$/i,
  sent: /^(?:sent|发送时间|发送日期|發送時間|寄件日期|傳送(?:時間|日期)|已傳送|送信日時|ส่ง|ส่งเมื่อ|ส่งแล้ว|วันที่ส่ง|gesendet|envoyé|enviad[oa](?:el|em)?|inviato|verzonden|sendt|skickat|보낸날짜)$/i,
  date: /^(?:date|日期|时间|時間|日時|日付|วันที่|datum|fecha)$/i,
  to: /^(?:to|b?cc|reply-to|importance|attachments?|收件[人者]|抄送人?|副本|附件|宛先|ถึง|สำเนา(?:ถึง)?|an|aan|till?|à|a|para|받는사람|참조)$/i,
  subject:
    /^(?:subject|主题|主題|主旨|標題|件名|(?:ชื่อ)?เรื่อง|หัวเรื่อง|หัวข้อ|betreff|objet|asunto|assunto|oggetto|onderwerp|emne|ämne|제목)$/i,
};
type Field = keyof typeof FIELDS;

const LONGEST_MARKER = 400;
const LONGEST_HEADER_BLOCK = 24;

export const isForwardSubject = (subject: string): boolean => FORWARD_SUBJECT.test(subject.slice(0, 200));
export const isReplySubject = (subject: string): boolean =>
  REPLY_SUBJECT.test(subject.slice(0, 200).normalize('NFKC'));

function fieldOf(line: string): [Field, string] | null {
  const [label, name] = /^\*?([^:：|*]{1,16})\*? ?[:：|]\*?/.exec(line) ?? [];
  if (!label || !name) return null;
  const bare = name.replace(/\s/g, '');
  const field = (Object.keys(FIELDS) as Field[]).find((each) => FIELDS[each].test(bare));
  return field ? [field, line.slice(label.length).replace(/^[\s|]+/, '')] : null;
}

function headerBlockAt(lines: string[], start: number): { fields: Map<Field, string>; end: number } {
  const fields = new Map<Field, string>();
  let end = start;
  for (let index = start; index < Math.min(lines.length, start + LONGEST_HEADER_BLOCK); index++) {
    const line = lines[index]?.trim() ?? '';
    const [field, value = ''] = fieldOf(line) ?? [];
    const isRepeat = field && field !== 'to' && fields.has(field);
    // A long list of recipients wraps.
    const continues = !line || (fields.size > 0 && index === end && line.includes('@'));
    if (isRepeat || (!field && !continues)) break;
    if (field) fields.set(field, value);
    if (line) end = index + 1;
  }
  return { fields, end };
}

/** A booking form has "From:" and "To:" as well, and a letter starts with "From:", "Date:" and "Subject:". */
function isMailHeader(fields: Map<Field, string>, isExpected: boolean): boolean {
  const from = fields.get('from');
  if (from === undefined || (/^\d/.test(from) && !from.includes('@'))) return false;
  if (fields.has('sent')) return fields.size > 2 || from.includes('@');
  const hasTime = /\d[:.]\d\d/.test(fields.get('date') ?? '');
  // A web form's notice has some of these fields too, and the request itself follows them.
  if (!isExpected) return fields.size > 3 && hasTime && from.includes('@');
  const signs = [hasTime, from.includes('@'), fields.has('subject'), fields.has('to') && fields.has('date')];
  return signs.filter(Boolean).length > 1;
}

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

/** `isExpected`: the mail's own headers say that it answers or forwards another. */
export function markerAt(lines: string[], index: number, isExpected: boolean): Marker | null {
  const line = lines[index]?.trim() ?? '';
  if (line.length < 4 || line.length > LONGEST_MARKER) return null;

  const named = FORWARD_LINE.test(line) ? 'forward' : ORIGINAL_LINE.test(line) ? 'original' : null;
  const isRule = RULE_LINE.test(line);
  // Mail programs put the sender first. A letter's heading often has the recipient above it.
  const opensBlock = fieldOf(line)?.[0] === 'from' && fieldOf(lines[index - 1] ?? '')?.[0] !== 'to';
  if (named || isRule || opensBlock) {
    const { fields, end } = headerBlockAt(lines, named || isRule ? index + 1 : index);
    const subject = fields.get('subject') ?? '';
    if (named) return { type: named, end: fields.has('from') ? end : index + 1, subject };
    if (isMailHeader(fields, isExpected)) return { type: 'headers', end, subject };
  }
  const end =
    attributionEnd(lines, index) ?? (introducesQuotation(line, lines[index + 1]) ? index + 1 : null);
  return end === null ? null : { type: 'attribution', end, subject: '' };
}
