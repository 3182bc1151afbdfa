import { PICTURE_NAME } from './picture-places.js';

export interface VersionChoice {
  source: 'plain' | 'html';
  /** The version that lost has text of its own, which is kept in the log. */
  otherHasMore: boolean;
  /** The two say the same but for their figures. */
  contradicts: boolean;
}

// What a mail program adds when it writes the plain version: links, list numbers and picture names.
const LINK = /(?:https?:\/\/|mailto:|tel:)[^\s<>]{1,2000}/gi;
const LIST_NUMBER = /^[> \t]{0,12}\d{1,3}\.\s/gm;
const TOKEN = /\d+|[a-z\u00c0-\u052f]+|\p{L}/gu;

function tokensOf(text: string): Set<string> {
  const words = [LINK, LIST_NUMBER, PICTURE_NAME].reduce((rest, added) => rest.replace(added, ' '), text);
  return new Set(words.toLowerCase().match(TOKEN));
}

function compare(own: Set<string>, other: Set<string>): { share: number; hasFigure: boolean } {
  const extra = [...own].filter((token) => !other.has(token));
  return { share: extra.length / (own.size || 1), hasFigure: extra.some((token) => /\d/.test(token)) };
}

/** The person saw the HTML, so the plain version stands for it only when it loses nothing. */
export function chooseVersion(plain: string, html: string, htmlHasStructure: boolean): VersionChoice {
  const [plainTokens, htmlTokens] = [tokensOf(plain), tokensOf(html)];
  const onlyPlain = compare(plainTokens, htmlTokens);
  const onlyHtml = compare(htmlTokens, plainTokens);
  const htmlHasMore = htmlHasStructure || onlyHtml.share > 0;
  const isHtmlAStub =
    !onlyHtml.hasFigure &&
    (htmlTokens.size * 2 < plainTokens.size || (!htmlHasStructure && onlyPlain.hasFigure));
  if (!htmlHasMore || isHtmlAStub) {
    return { source: 'plain', otherHasMore: onlyHtml.share > 0, contradicts: false };
  }
  // Plain versions run table cells and struck-out figures together, which makes words of their own.
  if (htmlHasStructure)
    return {
      source: 'html',
      otherHasMore: onlyPlain.share > 0.5 && plainTokens.size > 9,
      contradicts: false,
    };
  const isAlike = Math.max(onlyPlain.share, onlyHtml.share) < 0.35;
  return {
    source: 'html',
    otherHasMore: onlyPlain.share > 0,
    contradicts: isAlike && onlyPlain.hasFigure && onlyHtml.hasFigure,
  };
}
