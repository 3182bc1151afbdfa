import { cue } from '../../../booking/wording/patterns.js';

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
export const LEFT_ALONE = cue(
  'unchanged, no (?:changes?|chg), as (?:it |they )?(?:is|are|booked|planned|before), remains?, keep, not, stands?, still, go(?:es|ing)? ahead',
  '不[变动要用], 照[旧常], 保留, そのまま, 予定[ど通], 変更(?:は|なし), เดิม',
);
