import { withoutReasoning } from './answer-parser.js';
import type { CredentialMask } from './credentials/credential-mask.js';

const THINK = '<think>';

/**
 * Passes an answer on as it grows, with no credential, no reasoning and nothing twice. When a later attempt says
 * something else than what has been passed on, it falls silent: the final answer is what counts.
 */
export class TextRelay {
  private passedOn = '';
  private position = 0;
  private hasDiverged = false;
  private undecided = '';
  private isPastOpening = false;

  constructor(
    private readonly mask: CredentialMask,
    private readonly onText: (delta: string) => void,
  ) {}

  startAttempt(): void {
    Object.assign(this, { position: 0, hasDiverged: false, undecided: '', isPastOpening: false });
  }

  readonly push = (delta: string): void => {
    this.undecided += delta;
    if (!this.isPastOpening && !this.skipReasoning()) return;
    const text = this.mask.text(this.undecided);
    const endsInHalfACharacter = /[\ud800-\udbff]/.test(text.slice(-1));
    const decided = text.length - Math.max(this.mask.undecidedLength(text), endsInHalfACharacter ? 1 : 0);
    this.undecided = text.slice(decided);
    this.pass(text.slice(0, decided));
  };

  finish(answer: string): void {
    this.startAttempt();
    this.pass(answer);
  }

  private skipReasoning(): boolean {
    const opening = this.undecided.trimStart();
    if (THINK.startsWith(opening)) return false;
    if (opening.startsWith(THINK)) {
      const answer = withoutReasoning(opening);
      if (answer === '') return false;
      this.undecided = answer;
    }
    return (this.isPastOpening = true);
  }

  private pass(text: string): void {
    const known =
      this.position < this.passedOn.length ? this.passedOn.substr(this.position, text.length) : '';
    this.hasDiverged ||= !text.startsWith(known);
    this.position += text.length;
    const fresh = text.slice(known.length);
    if (this.hasDiverged || fresh === '') return;
    this.passedOn += fresh;
    this.onText(fresh);
  }
}
