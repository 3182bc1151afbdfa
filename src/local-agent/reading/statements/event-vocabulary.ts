import { cue } from '../../../booking/wording/patterns.js';

/** Things that have dates of their own. */
export const OTHER_EVENT = cue(
  `flights?, fly(?:ing)?, campaign, contract(?= [.:]), floors?, posn, land(?:s|ing)?, airport, pick up, transfer, dinner, lunch, breakfast, meeting, conference, congress, seminar, wedding(?! (?:party|group|guests)), event,
   exhibition, fair, festival, spa, excursion, cruise, ferry, train, office, holiday, promo(?:tion)?, offer, sale, deposit, payment, balance, invoice, visa, passport, card details, list, reply, spoke, call,
   in between, diving, trek(?:king)?, islands?, koh, resort, lodge, inn, symposium, summit, forum, beach, workshop, tickets?, deal, inbd, outbd, vsl, vessel, ship, std, sta, graduation, birthday, (?:other|another|different) hotel`,
  '航班, 签的(?:协议|合同), [进出]港, 飞机, 先飞, 帰国, 休息, 工厂, 接机, 送机, 接送, 会议, 展会, 晚宴, 用餐, 婚礼, [放休](?:春节|年|长)?假, 假期, 定金, 订金, 付款, 名单, 回复, 去程, 回程, 展览, 展期, 度假村, 那段, 展示会, 学会, 别の?ホテル, 出张で, อบรม, ปริญญา, งานแต่ง, フライト, 便, 休业, 休業, เที่ยวบิน, สนามบิน, สัมมนา, ประชุม, มัดจำ',
);
