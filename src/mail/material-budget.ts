import { LIMITS } from './limits.js';
import type { MaterialPart, UnreadMaterial } from './material.js';
import { cutText } from './text/safe-text.js';

/** The characters that an agent may still be given. Whatever does not fit is reported, never just dropped. */
export class MaterialBudget {
  readonly leftOut: UnreadMaterial[] = [];
  private left: number = LIMITS.materialCharacters;

  /** The part, as much of it as fits, or nothing. */
  fit(part: MaterialPart): MaterialPart[] {
    const text = cutText(part.text, this.left);
    this.left -= text.length;
    if (text.length < part.text.length) {
      const limit = `the limit of ${LIMITS.materialCharacters.toLocaleString('en-US')} characters for one mail`;
      const what = text
        ? `all after its first ${text.length.toLocaleString('en-US')} characters`
        : 'all of it';
      this.leftOut.push({
        filename: part.filename ?? part.id,
        reason: `${what} is past ${limit}`,
        may_matter: true,
      });
    }
    return text ? [{ ...part, text }] : [];
  }
}
