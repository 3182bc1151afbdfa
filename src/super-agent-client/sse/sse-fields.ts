export interface SseFields {
  name: string;
  /** Null when the block has no `data` line, and so dispatches no event. */
  data: string | null;
  /** The block's own id. An empty one clears the stream's cursor. */
  id: string | null;
  retryMs: number | null;
  /** Not in the standard: older llama.cpp reports failures on an `error:` line. */
  errorLine: string | null;
}

const LINE_END = /\r\n|\r|\n/;

/** Reads one block by the rules of WHATWG HTML, section 9.2. */
export function parseSseBlock(block: string, opensStream: boolean): SseFields {
  const text = opensStream && block.startsWith('\uFEFF') ? block.slice(1) : block;
  const fields: SseFields = { name: 'message', data: null, id: null, retryMs: null, errorLine: null };
  for (const line of text.includes('\r') ? text.split(LINE_END) : text.split('\n')) {
    if (line === '') continue;
    const colon = line.indexOf(':');
    const value = colon < 0 ? '' : line.slice(line[colon + 1] === ' ' ? colon + 2 : colon + 1);
    switch (colon < 0 ? line : line.slice(0, colon)) {
      case 'data':
        fields.data = fields.data === null ? value : `${fields.data}\n${value}`;
        break;
      case 'event':
        fields.name = value === '' ? 'message' : value;
        break;
      case 'id':
        if (!value.includes('\0')) fields.id = value;
        break;
      case 'retry':
        if (/^\d+$/.test(value)) fields.retryMs = Number(value);
        break;
      case 'error':
        fields.errorLine = value;
    }
  }
  return fields;
}
