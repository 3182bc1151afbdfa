export const CREDENTIAL_MARKER = '[credential masked]';

/** Shorter values, such as the placeholder key `ollama`, are ordinary words in what a provider returns. */
export const SHORTEST_CREDENTIAL = 8;

const hex4 = (character: string): string => character.charCodeAt(0).toString(16).padStart(4, '0');
const asLatin1 = (text: string): string => Buffer.from(text).toString('latin1');

/** The ways in which servers quote a value: as it is, in JSON (once or twice), in a URL, in HTML, in base64. */
function spellingsOf(credential: string): string[] {
  const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);
  const json = inJson(credential);
  return [
    credential,
    json,
    inJson(json),
    json.replaceAll('/', '\\/'),
    json.replace(/[<>&\u0080-\uffff]/g, (character) => `\\u${hex4(character)}`),
    encodeURIComponent(credential),
    credential.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
    Buffer.from(credential).toString('base64'),
  ];
}

function anyOf(spellings: string[]): RegExp {
  const literals = spellings.map((spelling) => spelling.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return new RegExp(literals.join('|') || '(?!)', 'g');
}

/** The length of the longest end of `text` that could be the start of one of the spellings. */
function openEndLength(text: string, spellings: string[]): number {
  let longest = 0;
  for (const spelling of spellings) {
    for (let length = Math.min(spelling.length - 1, text.length); length > longest; length--) {
      if (text.endsWith(spelling.slice(0, length))) longest = length;
    }
  }
  return longest;
}

/** Replaces our own credentials where a provider echoes them. */
export class CredentialMask {
  private readonly spellings: string[];
  private readonly inText: RegExp;
  private readonly byteSpellings: string[];
  private readonly inBytes: RegExp;
  private readonly openingInBytes: RegExp;

  constructor(credentials: string[]) {
    const spellings = credentials.filter(({ length }) => length >= SHORTEST_CREDENTIAL).flatMap(spellingsOf);
    this.spellings = [...new Set(spellings)].sort((a, b) => b.length - a.length);
    this.inText = anyOf(this.spellings);
    this.byteSpellings = this.spellings.map(asLatin1);
    this.inBytes = anyOf(this.byteSpellings);
    this.openingInBytes = anyOf(this.byteSpellings.map((spelling) => spelling.slice(0, SHORTEST_CREDENTIAL)));
  }

  isIn(text: string): boolean {
    return text.search(this.inText) >= 0;
  }

  text(text: string): string {
    return text.replace(this.inText, CREDENTIAL_MARKER);
  }

  /** Null when there is nothing to mask. Bytes that were cut off may end in the middle of a credential. */
  bytes(bytes: Buffer, wereCutOff = false): Buffer | null {
    // Latin-1 gives one character for each byte, so invalid UTF-8 around a credential survives.
    const original = bytes.toString('latin1');
    let masked = original.replace(this.inBytes, CREDENTIAL_MARKER);
    const openEnd = wereCutOff ? openEndLength(masked, this.byteSpellings) : 0;
    if (openEnd >= SHORTEST_CREDENTIAL) masked = masked.slice(0, -openEnd) + CREDENTIAL_MARKER;
    return masked === original && !this.isIn(original) ? null : Buffer.from(masked, 'latin1');
  }

  /** For bytes as Latin-1: where credentials lie, and how much of the end looks like the start of one. */
  scanBytes(text: string): { found: [from: number, to: number][]; openEnd: number } {
    if (text.search(this.openingInBytes) < 0) return { found: [], openEnd: 0 };
    return {
      found: [...text.matchAll(this.inBytes)].map((match) => [match.index, match.index + match[0].length]),
      openEnd: openEndLength(text, this.byteSpellings),
    };
  }

  /** How much of a growing text's end must wait, because it may turn out to be a credential. */
  undecidedLength(text: string): number {
    return openEndLength(text, this.spellings);
  }
}
