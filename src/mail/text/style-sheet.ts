// As much of CSS as decides what a reader sees: what is hidden, struck out, or set in a symbol font.
import type { Omission } from '../material.js';

type Attributes = Record<string, string>;

const PROPERTIES = ['display', 'visibility', 'opacity', 'text-decoration', 'font-family'] as const;
type Property = (typeof PROPERTIES)[number];
export type Style = Partial<Record<Property, string>>;

interface Declaration {
  property: Property;
  value: string;
  isImportant: boolean;
}

interface Rule {
  /** What the element itself must be, as `td`, `.old` or `#x`. */
  own: string[];
  /** What must stand around it, in any order. */
  around: string[];
  specificity: number;
  order: number;
  declarations: Declaration[];
}

const MOST_RULES_FOR_A_NAME = 50;
const SIMPLE_SELECTOR = /^[\w\s.#>*-]{1,200}$/;
const NAME = /[.#]?[\w-]+/g;
/** These apply while a link is pointed at, or to text that the style itself adds. */
const PASSING_STATE = /:(?:hover|active|focus|visited|before|after)/;

function declarationsOf(block: string): Declaration[] {
  return block.split(';').flatMap((written) => {
    const [name = '', value = ''] = written.toLowerCase().split(':', 2);
    const [plain = '', flag] = value.split('!');
    const isImportant = flag !== undefined;
    // Excel writes `text-line-through: single`.
    if (/line-through(?!\s{0,9}:\s{0,9}none)/i.test(written))
      return { property: 'text-decoration', value: 'line-through', isImportant };
    const property = PROPERTIES.find((each) => each === name.trim().replace(/-line$/, ''));
    return property ? { property, value: plain.trim(), isImportant } : [];
  });
}

function styleTextOf(html: string): string {
  const css = Array.from(html.matchAll(/<style\b[^<>]{0,200}>([^]*?)(?:<\/style|$)/gi), ([, text]) => text);
  return css.join('\n').replace(/\/\*[^]*?(?:\*\/|$)|<!--|-->/g, ' ');
}

/** `isConditional`: within `@media` for some screens only, or for print. */
function* blocksOf(css: string): Generator<{ selectors: string; block: string; isConditional: boolean }> {
  const open: { head: string; isConditional: boolean }[] = [];
  let start = 0;
  for (const { 0: brace, index } of css.matchAll(/[{}]/g)) {
    const text = css.slice(start, index);
    start = index + 1;
    if (brace === '{') {
      const head = text.slice(text.lastIndexOf(';') + 1).trim();
      const isCondition = head.startsWith('@') && !/^@media (?:only )?(?:screen|all)$/i.test(head);
      open.push({ head, isConditional: isCondition || open.at(-1)?.isConditional === true });
      continue;
    }
    const { head = '@', isConditional = false } = open.pop() ?? {};
    if (!head.startsWith('@')) yield { selectors: head, block: text, isConditional };
  }
}

function namesOf(tag: string, { id, class: classes = '' }: Attributes): string[] {
  const names = classes.split(/\s+/).flatMap((name) => (name ? `.${name}` : []));
  return [...new Set([tag, ...names, ...(id ? [`#${id}`] : [])].map((name) => name.toLowerCase()))];
}

const weightOf = (name: string): number => (name.startsWith('#') ? 10_000 : name.startsWith('.') ? 100 : 1);

/** The rules of a mail's `<style>` elements, applied to its elements as they open and close. */
export class StyleSheet {
  /** A rule strikes text out, and it is not known which. */
  hasUnplacedStrike = false;
  private readonly rules = new Map<string, Rule[]>();
  private readonly open: string[][] = [];
  private readonly openCounts = new Map<string, number>();
  private ruleCount = 0;

  constructor(html: string) {
    for (const { selectors, block, isConditional } of blocksOf(styleTextOf(html))) {
      const all = declarationsOf(block);
      const strikes = all.filter(({ value }) => value === 'line-through');
      // What only a phone hides is still on the page.
      const declarations = isConditional ? strikes : all;
      if (declarations.length === 0) continue;
      const lastOfEach = [...new Map(declarations.map((each) => [each.property, each])).values()];
      for (const selector of selectors.toLowerCase().split(',')) {
        if (PASSING_STATE.test(selector) || this.add(selector, lastOfEach)) continue;
        this.hasUnplacedStrike ||= strikes.length > 0;
      }
    }
  }

  /** The style of an element that opens, its `style` attribute included. */
  enter(tag: string, attributes: Attributes): Style {
    const names = this.rules.size > 0 ? namesOf(tag, attributes) : [];
    const own = new Set(names);
    const declarations = names
      .flatMap((name) => this.rules.get(name) ?? [])
      .filter((rule) => rule.own.every((name) => own.has(name)))
      .filter((rule) => rule.around.every((name) => this.openCounts.get(name)))
      .sort((a, b) => a.specificity - b.specificity || a.order - b.order)
      .flatMap((rule) => rule.declarations)
      .concat(attributes.style ? declarationsOf(attributes.style) : [])
      .sort((a, b) => Number(a.isImportant) - Number(b.isImportant));
    this.open.push(names);
    this.count(names, 1);
    return Object.fromEntries(declarations.map(({ property, value }) => [property, value]));
  }

  leave(): void {
    this.count(this.open.pop() ?? [], -1);
  }

  private count(names: string[], step: number): void {
    for (const name of names) this.openCounts.set(name, (this.openCounts.get(name) ?? 0) + step);
  }

  /** False for a selector that cannot be followed. */
  private add(written: string, declarations: Declaration[]): boolean {
    const selector = written.trim().replace(/\[class[~=]{1,2}["']?([\w-]{1,80})["']?\]/g, '.$1');
    if (!SIMPLE_SELECTOR.test(selector)) return false;
    const steps = selector.split(/[\s>]+/).map((step): string[] => step.match(NAME) ?? []);
    const own = steps.pop() ?? [];
    // A mail program supplies these where the HTML leaves them out.
    const around = steps.flat().filter((name) => !/^(?:html|body|tbody)$/.test(name));
    const key = own.at(-1);
    const rules = this.rules.get(key ?? '') ?? [];
    if (!key || rules.length >= MOST_RULES_FOR_A_NAME) return false;
    const specificity = [...own, ...steps.flat()].reduce((sum, name) => sum + weightOf(name), 0);
    this.rules.set(key, [...rules, { own, around, specificity, order: this.ruleCount++, declarations }]);
    return true;
  }
}

export const UNPLACED_STRIKE: Omission = {
  reason: 'its style sheet strikes text out, and it is not known which',
  may_matter: true,
};
