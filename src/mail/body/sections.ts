import {
  INLINE_BANNER,
  isForwardSubject,
  isReplySubject,
  markerAt,
  mentionsWriting,
  topicOf,
  type Expectation,
  type Marker,
} from './history-markers.js';
import { isBulletList } from './list-marks.js';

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
  /** Its HTML marks a quotation as such, so `>` marks are no bullets. */
  hasQuotation?: boolean;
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
  hasDoubtfulQuotation = false;

  constructor(
    private readonly lines: string[],
    private readonly expectation: Expectation,
    private readonly hasQuotation: boolean,
  ) {}

  /** `forwards`: the author of these lines is handing on the next mail, not answering it. */
  split(from: number, to: number, depth: number, forwards: boolean): void {
    let author: Section['kind'] = depth === 0 ? 'body' : 'forwarded';
    let hasText = false;
    const expectation = depth > 0 ? { ...this.expectation, isExpected: true } : this.expectation;
    for (let index = from; index < to;) {
      if (!this.lines[index]?.trim()) {
        index++;
        continue;
      }
      const marker = markerAt(this.lines, index, expectation);
      const next = this.nextText(marker?.end ?? index, to);
      const isMarked = this.isQuoted(next) && next < to;
      const isUnexplained = isMarked && !marker && !expectation.isExpected && !forwards;
      const listEnd = isUnexplained && !this.hasQuotation ? this.bulletListEnd(next, to) : null;
      if (listEnd !== null) {
        if (this.starts.at(-1)?.kind !== author) this.start(index, author);
        index = listEnd;
      } else if (isMarked) {
        index = this.splitQuotation(index, next, to, depth, isPayload(marker, forwards, hasText));
        forwards = false;
      } else if (!marker) {
        if (this.starts.at(-1)?.kind !== author) this.start(index, author);
        hasText = true;
        index++;
      } else if (marker.type === 'headers' && !hasText && author === 'body' && !expectation.isExpected) {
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
    const end = this.quotationEnd(first, to);
    for (let index = first; index < end; index++)
      this.lines[index] = this.lines[index]?.replace(/^ *[>＞] ?/, '') ?? '';

    const opensAsForward =
      markerAt(this.lines, this.nextText(first, end), this.expectation)?.type === 'forward';
    const isPayloadHere = (isForward || (opensAsForward && start === first)) && depth < DEEPEST_FORWARD;
    this.start(start, isPayloadHere ? 'forwarded' : 'quoted');
    if (isPayloadHere) this.split(first, end, depth + 1, false);
    return end;
  }

  /** For `>` marks that nothing shows to be history. Null when they are no list either. */
  private bulletListEnd(first: number, to: number): number | null {
    const end = this.quotationEnd(first, to);
    const bare = this.lines.slice(first, end).map((line) => line.replace(/^[>＞ ]+/, ''));
    const expectation = { ...this.expectation, isExpected: true };
    if (bare.some((_, index) => markerAt(bare, index, expectation))) return null;
    if (isBulletList(this.lines, first, end)) return end;
    const isAttributed = this.lines.slice(Math.max(0, first - 2), first).some(mentionsWriting);
    this.hasDoubtfulQuotation ||= !isAttributed && bare.some((line) => /\d/.test(line));
    return null;
  }

  private quotationEnd(first: number, to: number): number {
    let end = first;
    while (end < to && this.isQuoted(end)) end = this.nextText(end + 1, to);
    return end;
  }

  private start(line: number, kind: Section['kind']): void {
    this.starts.push({ line, kind });
  }

  private isQuoted(index: number): boolean {
    const line = this.lines[index] ?? '';
    if (QUOTED_LINE.test(line)) return true;
    const isMarked = (each = ''): boolean => /^[>＞]/.test(each);
    return isMarked(line) && [index - 1, index + 1].some((near) => isMarked(this.lines[near]));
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

/** The lines and where each starts. History that was run on from the new text gets a line of its own. */
function linesOf(text: string): { lines: string[]; offsets: number[] } {
  const [lines, offsets]: [string[], number[]] = [[], []];
  let offset = 0;
  for (const line of text.split('\n')) {
    const cut = line.includes('----') && !QUOTED_LINE.test(line) ? line.search(INLINE_BANNER) : -1;
    if (cut < 0) lines.push(line);
    else lines.push(line.slice(0, cut), line.slice(cut));
    offsets.push(...(cut < 0 ? [offset] : [offset, offset + cut]));
    offset += line.length + 1;
  }
  return { lines, offsets };
}

export interface Division {
  /** They cover the text in order. */
  sections: Section[];
  /** Lines with `>` marks and figures were taken as history, though the mail is no reply. */
  hasDoubtfulQuotation: boolean;
}

/** Tells the newest text from reply history and forwarded mail. */
export function divide(text: string, { subject, isInThread, hasQuotation = false }: MailRole): Division {
  const { lines, offsets } = linesOf(text);
  const isReply = isReplySubject(subject);
  const isForward = isForwardSubject(subject);
  const expectation = { isExpected: isReply || isForward || isInThread, topic: topicOf(subject) };
  const splitter = new Splitter(lines, expectation, hasQuotation);
  // People rewrite the subject of a forward, and then only their first words tell.
  splitter.split(0, lines.length, 0, isForward || (!isReply && HANDS_ON.test(text.slice(0, 200))));

  const starts = splitter.starts.slice(0, MOST_SECTIONS);
  const last = starts.at(-1);
  // Past the limit, the rest goes with its quote marks into the body, so that no new text is passed over.
  if (last && splitter.starts.length > MOST_SECTIONS) last.kind = 'body';
  const sections = starts.map(({ line, kind }, index) => ({
    kind,
    start: offsets[line] ?? 0,
    end: offsets[starts[index + 1]?.line ?? -1] ?? text.length,
  }));
  return { sections, hasDoubtfulQuotation: splitter.hasDoubtfulQuotation };
}
