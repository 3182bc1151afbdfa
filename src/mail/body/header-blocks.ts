// The lines of sender, time, recipient and subject that a mail program writes above an earlier mail.

export interface HeaderBlock {
  /** The line after it. */
  end: number;
  subject: string;
}

const FIELDS = {
  from: /^(?:from|发件人|發件人|发信人|寄件[者人]|從|差出人|送信者|จาก|ผู้ส่ง|von|van|fra|från|de|da|보낸사람)$/i,
  sent: /^(?:sent|发[送件信](?:时间|日期)|發送時間|寄件日期|傳送(?:時間|日期)|已傳送|送信日時|ส่ง|ส่งเมื่อ|ส่งแล้ว|วันที่ส่ง|gesendet|envoyé|enviad[oa](?:el|em)?|inviato|verzonden|sendt|skickat|보낸날짜)$/i,
  date: /^(?:date|日期|时间|時間|日時|日付|วันที่|datum|fecha)$/i,
  to: /^(?:to|b?cc|reply-to|importance|attachments?|收件[人者]|抄送人?|副本|附件|至|宛先|ถึง|สำเนา(?:ถึง)?|an|aan|till?|à|a|para|받는사람|참조)$/i,
  subject:
    /^(?:subject|主题|主題|主旨|標題|件名|(?:ชื่อ)?เรื่อง|หัวเรื่อง|หัวข้อ|betreff|objet|asunto|assunto|oggetto|onderwerp|emne|ämne|제목)$/i,
};
type Field = keyof typeof FIELDS;

const LONGEST_HEADER_BLOCK = 24;
const LONGEST_LINE = 400;
const LABEL = /^(?:\| ?)?\*?([^:：|*]{1,24})\*? ?[:：|]\*?/;
const MAILBOX = /[<[][^\s<>@[\]]{1,80}@[^\s<>@[\]]{1,255}[>\]]/;
const CALENDAR_DATE = /(?<!\d)(?:2[05]\d\d|\d\d?[/.-]\d\d?[/.-]\d\d)(?!\d)/;
const CLOCK_TIME = /(?<!\d)\d\d?(?:[:：]\d\d|[時时点點시] ?\d\d?[分분]|h\d\d|\.\d\d ?(?:[ap]m|น))(?!\d)/i;
/** A booking form also gives an address, and a date with a time. */
const FORM_LABEL =
  /att(?:n|ention)|guest|check|arriv|depart|\bet[ad]\b|flight|pick|room|night|入住|[离離]店|退房|抵|客人|房|チェック|宿泊|到着|เข้าพัก|เช็ค|ห้อง/i;

/** When a mail was sent: a date and a time of day. */
export const hasTimestamp = (text: string): boolean => CALENDAR_DATE.test(text) && CLOCK_TIME.test(text);
export const hasMailbox = (text: string): boolean => MAILBOX.test(text);

interface LabelledLine {
  label: string;
  field: Field | undefined;
  value: string;
}

function labelledLine(line: string): LabelledLine | null {
  const [written, label] = LABEL.exec(line) ?? [];
  if (!written || !label) return null;
  const bare = label.replace(/\s/g, '');
  const field = (Object.keys(FIELDS) as Field[]).find((each) => FIELDS[each].test(bare));
  const value = line.slice(written.length, LONGEST_LINE).replace(/^[\s|]+/, '');
  return { label, field, value: value.replace(/ ?\|$/, '') };
}

export const fieldOf = (line: string): Field | undefined => labelledLine(line)?.field;

export function knownFieldsAt(lines: string[], start: number): { fields: Map<Field, string>; end: number } {
  const fields = new Map<Field, string>();
  let end = start;
  for (let index = start; index < Math.min(lines.length, start + LONGEST_HEADER_BLOCK); index++) {
    const line = lines[index]?.trim() ?? '';
    const { field, value = '' } = labelledLine(line) ?? {};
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
export function isMailHeader(fields: Map<Field, string>, isExpected: boolean): boolean {
  const from = fields.get('from');
  if (from === undefined || (/^\d/.test(from) && !from.includes('@'))) return false;
  const sent = fields.get('sent');
  if (sent !== undefined) return fields.size > 2 || from.includes('@') || (isExpected && hasTimestamp(sent));
  const hasTime = /\d[:.]\d\d/.test(fields.get('date') ?? '');
  // A web form's notice has some of these fields too, and the request itself follows them.
  if (!isExpected) return fields.size > 3 && hasTime && from.includes('@');
  const signs = [hasTime, from.includes('@'), fields.has('subject'), fields.has('to') && fields.has('date')];
  return signs.filter(Boolean).length > 1;
}

function labelledLinesAt(lines: string[], start: number): LabelledLine[] {
  const block: LabelledLine[] = [];
  for (let index = start; index < start + 7; index++) {
    const line = labelledLine(lines[index]?.trim() ?? '');
    if (!line || FORM_LABEL.test(line.label)) break;
    block.push(line);
    if (line.field === 'subject') break;
  }
  return block;
}

/**
 * A header block whose labels are not all known, told by its values: a sender, one time of sending, and then
 * a recipient or the subject. `topic` is the mail's own subject without its "Re:".
 */
export function headerShapeAt(lines: string[], start: number, topic: string): HeaderBlock | null {
  const first = labelledLine(lines[start]?.trim() ?? '');
  if (!first || (first.field ? first.field !== 'from' : !hasMailbox(first.value))) return null;
  if (fieldOf(lines[start - 1] ?? '') === 'to') return null;
  const rest = labelledLinesAt(lines, start).slice(1);
  const repeated = rest.find(({ value }) => topic.length > 1 && value.endsWith(topic));
  const subject = rest.find(({ field }) => field === 'subject') ?? repeated;
  // A stay has two dates.
  const [sent, second] = rest.filter((line) => line !== subject && CALENDAR_DATE.test(line.value));
  if (!sent || second || !hasTimestamp(sent.value)) return null;

  const signs = [
    hasMailbox(first.value),
    first.field === 'from',
    rest.some(({ field }) => field === 'sent'),
    rest.some(({ field, value }) => field === 'to' || hasMailbox(value)),
    subject,
    repeated,
  ];
  if (signs.filter(Boolean).length < 3) return null;
  return {
    end: start + 1 + (subject ? rest.indexOf(subject) + 1 : rest.length),
    subject: subject?.value ?? '',
  };
}

/** Samsung's mail program runs the header lines, and then the earlier mail, into one line. */
export function runOnHeaders(line: string): Pick<HeaderBlock, 'subject'> | null {
  const head = line.slice(0, 2 * LONGEST_LINE);
  const first = labelledLine(head);
  if (!first || !head.includes('@') || !hasTimestamp(head)) return null;
  const labels = [...head.matchAll(/ ([^\s:：\d]{1,16}) ?[:：] /g)];
  const fields = labels.map(([, label]) => fieldOf(`${label}:`));
  const isKnown = first.field === 'from' && new Set(fields.filter(Boolean)).size > 1;
  if (!isKnown && !(hasMailbox(head.slice(0, labels[0]?.index)) && labels.length > 2)) return null;
  if (labels.slice(0, 3).some(([label]) => FORM_LABEL.test(label))) return null;
  const subject = labels[fields.indexOf('subject')];
  return { subject: subject ? head.slice(subject.index + subject[0].length) : '' };
}
