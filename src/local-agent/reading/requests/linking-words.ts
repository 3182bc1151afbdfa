import { anyOf, cue, pattern } from '../../../booking/wording/patterns.js';
import { IS_KEPT } from '../statements/unchanged.js';

/** What follows is a further room or stay, and not the same one again. */
export const ADDITION = cue(
  'also, another, additional(?:ly)?, in addition, plus, as well, second, separate(?:ly)?, then, again, returns?, too, on (?:the|our|my) way (?:home|back)',
  '另, 还[要需], 再, 以及, 第[二三2-9], 此外, 同时, また, さらに, 追加, อีก',
);

/** What follows says the request over again. */
export const RECAP = cue(
  'to (?:sum up|summari[sz]e|recap|repeat|be clear), in (?:summary|short|brief|resume|other words|numbers|figures), summari[sz]ing, summing up, recap, summary(?= :), so,? finally, once (?:again|more), avoidance of doubt, just to confirm',
  '[小总]结, [简總总][单而][言说來来], 再[说讲写]一[次遍], 重[复申]一[次遍下], 也就是说, 再[次度]?确认一?[下次遍], まとめ, 念のため, 要する, สรุป',
);

/** The mail holds several bookings. */
export const SEVERAL_BOOKINGS = cue(
  '(?:two|three|four|both|[2-4]) (?:[a-z]+ )?(?:bookings|reservations|stays|groups|requests), (?:a )?separate (?:booking|reservation)s?, book(?:ed)? (?:them )?separately',
  '[两二三四2-4](?:[个笔张]新?(?:订单|预订|团)|段|件|次都), 分[别开](?:预?订|下单), 第[二2][段次笔], จองแยก, รอบ 2',
);

/** What is said once holds for several stays. */
export const SERIES = cue(
  'series, each, every, same, per (?:group|departure)',
  '系列, 每[团批期次], [两三][次段团]都, 各, 相同, 同上, 同じ',
);

/** A booking is named only to say that it stays. */
export const LEFT_ALONE = pattern(`${IS_KEPT.source}|${anyOf('not, still', '不[要用]')}`);
