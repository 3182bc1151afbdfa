// When two mails mean the same reference, or the same guest.
import { keySpelling } from '../wording/fold.js';

type Named = { guest_names: string[] };
type Referenced = { reference: string | null };

const TITLE = /^(?:mr|mrs|ms|miss|mstr|master|mx|dr|prof|khun|mdm|madam|chd|inf)$/;
const ATTACHED_TITLE = /^(?:คุณ|นางสาว|นาง|นาย)|(?:先生|女士|小姐|様|さま|さん)$/g;
const PLACEHOLDER =
  /^(?:tb[acdn]|na|unknown|guests?|pax|names?|tl|tourleader|leader|guide|driver|tobe\p{L}+|待定|未定|领队|导游|司机)?$/u;

export function referenceKey(reference: string): string {
  return keySpelling(reference).replace(/[^\p{L}\p{N}]/gu, '') || reference;
}

export function sameReference(one: Referenced, other: Referenced): boolean {
  if (one.reference === null || other.reference === null) return false;
  return referenceKey(one.reference) === referenceKey(other.reference);
}

/** "SMITH/JOHN MR" and "John Smith" have one key. A placeholder such as "TBA" has none. */
export function guestKey(name: string): string | null {
  const plain = keySpelling(name)
    .replace(/'s$/, '')
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '');
  const words = (plain.match(/[\p{L}\p{M}]+/gu) ?? [])
    .map((word) => word.replace(ATTACHED_TITLE, ''))
    .filter((word) => word !== '' && !TITLE.test(word));
  const joined = words.join('');
  if (PLACEHOLDER.test(joined)) return null;
  return /\p{Script=Han}/u.test(joined) ? joined : words.sort().join(' ');
}

const keysByList = new WeakMap<string[], Set<string>>();

/** Remembered, as a rooming list of thousands is compared with many Orders. */
export function guestKeys({ guest_names }: Named): Set<string> {
  const keys = keysByList.get(guest_names) ?? new Set(guest_names.flatMap((name) => guestKey(name) ?? []));
  keysByList.set(guest_names, keys);
  return keys;
}

export function shareGuest(one: Named, other: Named): boolean {
  const keys = guestKeys(other);
  return [...guestKeys(one)].some((key) => keys.has(key));
}

/** More than "Mr Smith" or "王先生", which strangers share. */
export function shareFullName(one: Named, other: Named): boolean {
  const keys = guestKeys(other);
  return [...guestKeys(one)].some((key) => keys.has(key) && / |\p{Script=Han}{2}/u.test(key));
}

/** Both name guests, and no guest is in both. "Dr Roe" may be Ann Roe. */
export function guestsDiffer(one: Named, other: Named): boolean {
  return (
    guestKeys(one).size > 0 &&
    guestKeys(other).size > 0 &&
    !shareGuest(one, other) &&
    !isNamedInShort(one, other)
  );
}

function isNamedInShort(short: Named, full: Named): boolean {
  const keys = guestKeys(short);
  return [...guestKeys(full)].some((key) => key.split(' ').some((word) => keys.has(word)));
}
