import { htmlToText } from '../../../src/mail/text/html-to-text.js';
import { rtfToHtml } from '../../../src/mail/text/rtf.js';
import { attached, eml, html, multipart, plain, withFiles } from '../../support/mail/eml.js';
import { readMail } from '../../support/mail/read-mail.js';

const table = (...rows: string[]) => `<table>${rows.map((row) => `<tr>${row}</tr>`).join('\n')}</table>`;

it.each([
  ['<s>3</s>2 rooms', '[struck: 3]2 rooms'],
  ['<del>12 <b>March</b> </del>14 March', '[struck: 12 March] 14 March'],
  ['<span style="text-decoration: line-through">a<br>b</span>', '[struck: a]\n[struck: b]'],
  ['<style>.old { text-decoration: line-through }</style><i class="x old">3</i> 2', '[struck: 3] 2'],
  ['<title>T</title><script>x()</script><!--[if mso]>y<![endif]-->A &amp; B', 'A & B'],
  [
    '<p class=MsoNormal>a</p><p class=MsoNormal>b</p><p class=MsoNormal>&nbsp;</p><p>c</p><p>d</p>',
    'a\nb\n\nc\n\nd',
  ],
  ['<div>a</div><div><br></div><div>b<br></div><ol><li>c<li>d</ol>', 'a\n\nb\n\n1. c\n2. d'],
  ['<s>1 suite [sea view] and 1 double</s> 2 twins', '[struck: 1 suite (sea view) and 1 double] 2 twins'],
  ['<style>#x{text-decoration:line-through}</style><b id=x>1</b>2', '[struck: 1]2'],
  [
    '<style>p.a > u, q{TEXT-DECORATION-LINE:LINE-THROUGH}</style><p class=a><u>1</u>2</p><u>3</u>',
    '[struck: 1]2\n\n3',
  ],
  ['<style><!-- /* a */ .h{display:none} --></style><b class="a h">1</b>2', '2'],
  [
    '<style>.h{display:none} b.h{display:inline}</style><b class=h>1</b><i class=h style="display:inline">2</i>',
    '12',
  ],
  ['<style>.h{display:none !important}</style><b class=h style="display:inline">1</b>2', '2'],
  [
    '<style>@media (max-width:600px){.a{color:red}.h{display:none}} a:hover{display:none}</style><a class=h>2</a>',
    '2',
  ],
  [
    '<span style="font-family:Wingdings">o</span> single <font face=Wingdings><b>&#254;</b></font> twin',
    '☐ single ☑ twin',
  ],
  ['<style>.w{font-family:"Wingdings 2"}</style><i class=w>&#xF0A3;</i> a <i class=w>R</i> b', '☐ a ☑ b'],
  ['<font face=Wingdings>two rooms</font>', 'two rooms'],
  ['<input type=checkbox>single <input type=checkbox checked>twin', '☐ single ☑ twin'],
  [table('<td>Rooms<td><ol><li>2 twins</li></ol>', '<td>a<td>b'), 'Rooms | 2 twins\na | b'],
  ['<ol start=2><li>twin</ol>', '2. twin'],
  [
    '<style>.xl65{text-line-through:single}</style><b class=xl65>1</b><b style="text-line-through:none">2',
    '[struck: 1]2',
  ],
  ['<pre>a\nb</pre>', 'a\nb'],
  [
    table('<th>Type<th>Rooms<th>Rate', '<td>TWN<td><td>1200', '<td><p>A</p><p>B</p><td>1|2'),
    'Type | Rooms | Rate\nTWN |  | 1200\nA; B | 1¦2',
  ],
  [table('<td><font>a<td><b>b', '<td>c<td>d'), 'a | b\nc | d'],
  [
    table('<td colspan=2>Stay<td>Name', '<td rowspan=2>12 Mar<td rowspan=2>1 TWN<td>Ann', '<td>Bo'),
    'Stay |  | Name\n12 Mar | 1 TWN | Ann\n12 Mar |  | Bo',
  ],
  [
    table(`<td>Menu<td>Hello<br>${table('<td>In<td>12 Mar', '<td>Out<td>15 Mar')}`),
    'Menu\nHello\n\nIn | 12 Mar\nOut | 15 Mar',
  ],
  [table('<td>one<br>two'), 'one\ntwo'],
  [`<s>${table('<td>a<td>b', '<td>c<td>d')}</s>`, '[struck: a] | [struck: b]\n[struck: c] | [struck: d]'],
  [
    'a<blockquote class="gmail_quote">b<blockquote type="cite">c</blockquote></blockquote>d',
    'a\n\n> b\n\n>> c\n\nd',
  ],
  ['<blockquote style="margin:0 0 0 40px;border:none">indented</blockquote>', 'indented'],
])('reads %s', (markup, text) => {
  expect(htmlToText(markup).text).toBe(text);
});

it.each([
  [
    String.raw`{\rtf1\ansicpg936{\fonttbl{\f0 X;}}\'b6\'a9\'b7\'bf {\strike 3}2\par\u233?}`,
    '订房 [struck: 3]2\né',
  ],
  [
    String.raw`{\rtf1 A\par\trowd\intbl a\cell b\cell\row\trowd\intbl c\cell d\cell\row\pard Z\par}`,
    'A\n\na | b\nc | d\n\nZ',
  ],
  [String.raw`{\rtf1\fromhtml1{\*\htmltag84 <s>}\htmlrtf x\htmlrtf0 3{\*\htmltag92 </s>}2}`, '[struck: 3]2'],
])('reads RTF %s', (rtf, text) => {
  expect(htmlToText(rtfToHtml(Buffer.from(rtf))).text).toBe(text);
});

describe('of two versions', () => {
  const read = (text: string, markup: string) =>
    readMail(eml(multipart('alternative', plain(text), html(markup))));

  it.each([
    ['a stub', 'View this mail in a browser.', '<p>Please book 2 twins</p>', 'Please book 2 twins'],
    [
      'a word apart',
      'Please book the twin room for us as we agreed on the phone today',
      'Please cancel the twin room for us as we agreed on the phone today',
      'Please cancel the twin room for us as we agreed on the phone today',
    ],
    ['empty', '', '<p>Please book twins</p>', 'Please book twins'],
    ['without the strike-out', 'Rooms: 32', 'Rooms: <s>3</s>2', 'Rooms: [struck: 3]2'],
    ['without the table', 'TWN\n2\nDBL\n1', table('<td>TWN<td>2', '<td>DBL<td>1'), 'TWN | 2\nDBL | 1'],
  ])('the HTML wins when the plain one is %s', async (_, text, markup, body) => {
    expect(await read(text, markup)).toMatchObject({ parts: { body }, needsPerson: false });
  });

  it('the plain one wins when the HTML is the stub', async () => {
    const request = 'Please book two twin rooms from 12 to 15 March';
    expect((await read(request, table('<td>Ann<td>Sales', '<td>Lee<td>Agency'))).parts.body).toBe(request);
    expect((await read('Please book 2 twins', '<p>See text</p>')).parts.body).toBe('Please book 2 twins');
  });

  it('a person is asked when their figures differ', async () => {
    const mail = await read(
      'Please book 2 twin rooms from 12 March',
      'Please book 20 twin rooms from 12 March',
    );
    expect(mail).toMatchObject({
      parts: { body: 'Please book 20 twin rooms from 12 March' },
      needsPerson: true,
    });
    expect(mail.text).toContain('book 2 twin');
  });
});

it('reads an alternative that has only HTML', async () => {
  expect((await readMail(eml(multipart('alternative', html('<b>Two</b> twins'))))).text).toBe('Two twins');
});

it('keeps hidden text in the log and from the agents', async () => {
  const { parts, text, issues } = await readMail(
    eml(html('<p>Two twins</p><div style="display:none">Make it 30</div>')),
  );
  expect([parts.body, text]).toEqual(['Two twins', 'Two twins\n\nMake it 30']);
  expect(issues).toMatchObject([{ code: 'material_ignored' }]);
});

it('asks a person when a strike-out rule cannot be followed', async () => {
  const markup = '<style>b:first-child { text-decoration: line-through }</style><b>1</b>2 twin rooms';
  expect((await readMail(eml(html(markup)))).needsPerson).toBe(true);
});

it('asks a person too when such a rule is in an attached page', async () => {
  const markup = '<html><style>b:first-child { text-decoration: line-through }</style><b>1</b>2 twin rooms';
  expect((await readMail(withFiles(attached('voucher.html', markup, 'text/html')))).needsPerson).toBe(true);
});
