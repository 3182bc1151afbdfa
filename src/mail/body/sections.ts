import { isForwardSubject, isReplySubject, markerAt, type Marker } from './history-markers.js';

export interface Section {
  /** `set_aside` is text that the sender's reader was not shown. It stays in the log, and no agent sees it. */
  kind: 'body' | 'quoted' | 'forwarded' | 'set_aside';
  /** Offsets into the body's text. */
  start: number;
  end: number;
}

export interface MailRole {
  subject: string;
  /** It has In-Reply-To or References. */
  isInThread: boolean;
}

const MOST_SECTIONS = 500;
const DEEPEST_FORWARD = 8;
/** Not ">10 rooms", nor the ">From" that an mbox file makes of a line of the body. */
const QUOTED_LINE = /^ {0,3}[>＞](?!From |\d)/;
const HANDS_ON =
  /\bfyi\b|\bforward(?:ing|ed)\b|\b(?:see|process|handle|book|action)\b.{0,40}\bbelow\b|[转轉][发發寄]|[见見]下|転送|ส่งต่อ/i;

/** Walks the lines once, noting each one at which the author changes. */
class Splitter {
  readonly starts: { line: number; kind: Section['kind'] }[] = [];

  constructor(
    private readonly lines: string[],
    private readonly isExpected: boolean,
  ) {}

  /** `forwards`: the author of these lines is handing on the next mail, not answering it. */
  split(from: number, to: number, depth: number, forwards: boolean): void {
    let author: Section['kind'] = depth === 0 ? 'body' : 'forwarded';
    let hasText = false;
    for (let index = from; index < to;) {
      if (!this.lines[index]?.trim()) {
        index++;
        continue;
      }
      const marker = markerAt(this.lines, index, this.isExpected || depth > 0);
      const next = this.nextText(marker?.end ?? index, to);
      if (this.isQuoted(next) && next < to) {
        index = this.splitQuotation(index, next, to, depth, isPayload(marker, forwards, hasText));
        forwards = false;
      } else if (!marker) {
        if (this.starts.at(-1)?.kind !== author) this.start(index, author);
        hasText = true;
        index++;
      } else if (marker.type === 'headers' && !hasText && author === 'body' && !this.isExpected) {
        // A new mail that opens with such a block is a letter with a heading.
        this.start(index, author);
        index = marker.end;
      } else {
        const isOwnHeading = depth > 0 && index === this.nextText(from, to);
        if (!isOwnHeading && !isPayload(marker, forwards, hasText)) return this.start(index, 'quoted');
        if (!isOwnHeading) this.start(index, 'forwarded');
        author = 'forwarded';
        forwards = isForwardSubject(marker.subject);
        hasText = false;
        index = marker.end;
      }
    }
  }

  /** Returns the line after the quotation. The lines that follow are the author's again: an inline reply. */
  private splitQuotation(
    start: number,
    first: number,
    to: number,
    depth: number,
    isForward: boolean,
  ): number {
    let end = first;
    while (end < to && this.isQuoted(end)) end = this.nextText(end + 1, to);
    for (let index = first; index < end; index++)
      this.lines[index] = this.lines[index]?.replace(/^ *[>＞] ?/, '') ?? '';

    const opensAsForward = markerAt(this.lines, this.nextText(first, end), true)?.type === 'forward';
    const isPayloadHere = (isForward || (opensAsForward && start === first)) && depth < DEEPEST_FORWARD;
    this.start(start, isPayloadHere ? 'forwarded' : 'quoted');
    if (isPayloadHere) this.split(first, end, depth + 1, false);
    return end;
  }

  private start(line: number, kind: Section['kind']): void {
    this.starts.push({ line, kind });
  }

  private isQuoted(index: number): boolean {
    const line = this.lines[index] ?? '';
    if (QUOTED_LINE.test(line)) return true;
    return line.startsWith('>') && [index - 1, index + 1].some((near) => this.lines[near]?.startsWith('>'));
  }

  private nextText(from: number, to: number): number {
    let index = from;
    while (index < to && !this.lines[index]?.trim()) index++;
    return index;
  }
}

function isPayload(marker: Marker | null, forwards: boolean, hasText: boolean): boolean {
  // "On Monday, Ann wrote:" under new text is a reply, even where the subject still says "Fwd:".
  return marker?.type === 'forward' || (forwards && !(marker?.type === 'attribution' && hasText));
}

/** Tells the newest text from reply history and forwarded mail. The sections cover the text in order. */
export function sectionsOf(text: string, { subject, isInThread }: MailRole): Section[] {
  const lines = text.split('\n');
  let offset = 0;
  const offsets = lines.map((line) => (offset += line.length + 1) - line.length - 1);

  const isReply = isReplySubject(subject);
  const isForward = isForwardSubject(subject);
  const splitter = new Splitter(lines, isReply || isForward || isInThread);
  // People rewrite the subject of a forward, and then only their first words tell.
  splitter.split(0, lines.length, 0, isForward || (!isReply && HANDS_ON.test(text.slice(0, 200))));

  const starts = splitter.starts.slice(0, MOST_SECTIONS);
  const last = starts.at(-1);
  // Past the limit, the rest goes with its quote marks into the body, so that no new text is passed over.
  if (last && splitter.starts.length > MOST_SECTIONS) last.kind = 'body';
  return starts.map(({ line, kind }, index) => ({
    kind,
    start: offsets[line] ?? 0,
    end: offsets[starts[index + 1]?.line ?? -1] ?? text.length,
  }));
}
