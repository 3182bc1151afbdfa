import type { Material, MaterialPart } from '../../src/mail/material.js';

/** Material from plain text: an optional `Subject:` line, the body, then parts opened by `=== quoted` and the like. */
export function materialOf(text: string): Material {
  const subject = /^Subject: (.*)\n?/.exec(text);
  const [body = '', ...sections] = text.slice(subject?.[0].length ?? 0).split(/^=== /m);
  const part = (id: string, kind: string, content: string) =>
    ({ id, kind, filename: null, text: content }) as MaterialPart;
  const enclosed = sections.map((section, index) => {
    const [kind = '', ...lines] = section.split('\n');
    return part(`${kind}:${index + 1}`, kind, lines.join('\n'));
  });
  return {
    from: 'agent@example.com',
    automatic: null,
    unread: [],
    parts: [part('subject', 'subject', subject?.[1] ?? ''), part('body', 'body', body), ...enclosed],
  };
}
