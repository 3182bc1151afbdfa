import { anyOf, cue, pattern } from '../../../booking/wording/patterns.js';
import { IS_KEPT } from '../statements/unchanged.js';

/** What follows is a further room or stay, and not the same one again. */
export const ADDITION = cue(
  'also, another, additional(?:ly)?, in addition, plus, as well, second, separate(?:ly)?, then, again, returns?, too, on (?:the|our|my) way (?:home|back)',
  '另, 还[要需], 再, 以及, 第[二三2-9], 此外, 同时, また, さらに, 追加, อีก',
);

/** What is said once holds for several stays. */
export const SERIES = cue(
  'series, each, every, same, per (?:group|departure)',
  '系列, 每[团批期次], [两三][次段团]都, 各, 相同, 同上, 同じ',
);

/** A booking is named only to say that it stays. */
export const LEFT_ALONE = pattern(`${IS_KEPT.source}|${anyOf('not, still', '不[要用]')}`);
