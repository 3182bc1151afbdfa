import type { RunFormat } from '../../text/rich-text.js';
import { isOn, walkXml, type Attributes } from '../xml.js';
import type { Style } from './styles.js';

/** Applies one of a run's properties. Word writes both kinds of strike-out, the unused one as off. */
export function setProperty(format: RunFormat, name: string, attributes: Attributes): void {
  if (name === 'w:strike' || name === 'w:dstrike') format.isStruck ||= isOn(attributes['w:val']);
  if (name === 'w:vanish') format.isHidden = isOn(attributes['w:val']);
  if (name === 'w:rFonts' && attributes['w:ascii']) format.font = attributes['w:ascii'];
}

export function docxStyles(xml: Buffer | undefined): Map<string, Style> {
  const styles = new Map<string, Style>();
  let style: Style = { format: {} };
  walkXml(xml, {
    onopentag(name, attributes) {
      if (name === 'w:style') styles.set(attributes['w:styleId'] ?? '?', (style = { format: {} }));
      if (name === 'w:basedOn') style.parent = attributes['w:val'];
      // What follows is the style before a tracked change.
      if (name === 'w:rPrChange') style = { format: {} };
      setProperty(style.format, name, attributes);
    },
  });
  return styles;
}
