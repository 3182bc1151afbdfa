import { simplified } from './han-variants.js';

/** Traditional or Japanese characters, each followed by its simplified form. See `keySpelling` before you add one. */
const HAN_PAIRS =
  '間间 雙双 單单 標标 準准 訂订 預预 約约 號号 數数 團团 隊队 離离 開开 達达 續续 兩两 個个 張张 請请 認认 確确 變变 ' +
  '為为 爲为 調调 銷销 減减 價价 費费 總总 計计 額额 幣币 匯汇 滙汇 轉转 賬账 帳账 憑凭 證证 詢询 問问 報报 嗎吗 謝谢 ' +
  '錄录 編编 參参 碼码 電电 話话 機机 聯联 絡络 繫系 國国 後后 來来 週周 禮礼 擬拟 暫暂 兒儿 歲岁 無无 務务 華华 級级 ' +
  '統统 別别 牀床 類类 時时 點点 發发 覆复 復复 動动 會会 議议 從从 於于 與与 並并 還还 這这 們们 該该 貴贵 飯饭 ' +
  '館馆 進进 遲迟 長长 縮缩 換换 現现 舊旧 補补 僅仅 萬万 內内 頭头 領领 導导 遊游 護护 屆届 過过 給给 幫帮 煩烦 ' +
  '誤误 錯错 對对 應应 處处 況况 備备 註注 項项 實实 際际 資资 訊讯 閣阁 觀观 園园 親亲 閱阅 讀读 釋释 銖铢 銀银 載载 ' +
  '盡尽 儘尽 將将 則则 沒没 滿满 辦办 戶户 稱称 條条 規规 檔档 寫写 夠够 傳传 係系 順顺 劃划 擇择 選选 諮咨 陸陆 ' +
  '獨独 樓楼 線线 鐘钟 體体 員员 締缔 簽签 臺台 當当 歐欧 圓圆 郵邮 擔担 幾几 結结 狀状 態态 區区 煙烟 靜静 鄰邻 層层 ' +
  '經经 筆笔 頌颂 餘余 殘残 廢废 麼么 慮虑 佔占 滯滞 圖图 協协 願愿 錢钱 見见 積积 飛飞 覽览 學学 業业 許许 頃顷 說说 ' +
  '須须 決决 隨随 違违 罰罚 連连 組组 維维 灘滩 臥卧 棟栋 灣湾 濱滨 陽阳 濟济 側侧';
/** The numerals of cheques and contracts. Those for five and six are left out, being surnames too. */
const FORMAL_NUMERALS = '壹一 貳二 贰二 叁三 肆四 柒七 捌八 玖九 拾十';

const REPLACEMENTS = new Map<string, string>([
  ...`${HAN_PAIRS} ${FORMAL_NUMERALS}`
    .split(' ')
    .map((pair): [string, string] => [pair.charAt(0), pair.charAt(1)]),
  ...[...'๐๑๒๓๔๕๖๗๘๙'].map((digit, value): [string, string] => [digit, String(value)]),
  ...[...'‐‑‒–—―−─'].map((dash): [string, string] => [dash, '-']),
  ...[...'‘’ʼ'].map((mark): [string, string] => [mark, "'"]),
  ...[...'“”'].map((mark): [string, string] => [mark, '"']),
  ...[...'×✕✖'].map((mark): [string, string] => [mark, 'x']),
  ...[...'\u200b\u200c\u200d\ufeff'].map((blank): [string, string] => [blank, ' ']),
  ['〜', '~'],
  ['İ', 'i'],
]);

const BEYOND_ASCII = /[\u0080-\uffff]/;
const COMPATIBILITY_FORM = /[\u00a0\u2000-\u200a\u202f\u3000\uff01-\uffee]/;

/** Between half-width values a wide stroke parts two items, unless they make a date: `AB-12／3月12日`. */
const ITEM_STROKE =
  /(?<=[a-z\d])(?!(?<=(?<![a-z\d/-])\d{1,4})／\d\d?(?![\d月泊名室/])|(?<=(?<![a-z])in)／(?:check|out))／(?=[a-z\d])/gi;

function plainScript(text: string): string {
  return text.replace(/[\u0080-\uffff]/g, (character) => {
    const plain = COMPATIBILITY_FORM.test(character) ? character.normalize('NFKC') : character;
    return REPLACEMENTS.get(plain) ?? (plain.length === 1 ? plain : character);
  });
}

/** `fold` without the change of case, which a pattern's escapes would not survive. */
export function foldScript(text: string): string {
  return simplified(plainScript(text));
}

/** Orders are stored under hashes of this spelling, so a change to it needs a migration of `order_keys`. */
export function keySpelling(text: string): string {
  const parted = text.includes('／') ? text.replace(ITEM_STROKE, '、') : text;
  return plainScript(parted).toLowerCase();
}

/**
 * One spelling for case, width, digits, dashes and Han script.
 * The length never changes, so an offset in folded text is an offset in the original.
 */
export function fold(text: string): string {
  return BEYOND_ASCII.test(text) ? simplified(keySpelling(text)) : text.toLowerCase();
}

/** Folded text without spacing or cell borders, for comparing wordings. */
export function squeeze(text: string): string {
  return fold(text).replace(/[\s|]+/g, '');
}
