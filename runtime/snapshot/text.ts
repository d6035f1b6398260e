// Reads stored text as JSON. The parser's own messages differ between engines, often name no place,
// and may quote secrets.

const TOKEN =
  // oxlint-disable-next-line no-control-regex -- JSON allows none in a string.
  /[ \t\r\n]*("[^"\\\0-\x1f]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[^"\\\0-\x1f]*)*"|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null|[{}[\],:])/y;

const PART_OF_A_TOKEN = /^("[^"\\\n]*(\\.[^"\\\n]*)*\\?|[\w.+-]*)$/;

/** The offset after the last token that is where JSON allows it, and how many brackets are open. */
function soundPart(text: string): [length: number, depth: number] {
  const closers: string[] = [];
  let wanted: 'value' | 'key' | ':' | ',' = 'value';
  let mayClose = false;
  for (let at = (TOKEN.lastIndex = 0); ; at = TOKEN.lastIndex) {
    const [first] = TOKEN.exec(text)?.[1] ?? '';
    if (first === undefined) return [at, closers.length];
    if (mayClose && first === closers.at(-1)) {
      closers.pop();
      wanted = ',';
    } else if (wanted === 'value' && !'}],:'.includes(first)) {
      if ('{['.includes(first)) closers.push(first === '{' ? '}' : ']');
      wanted = first === '{' ? 'key' : first === '[' ? 'value' : ',';
    } else if (wanted === 'key' && first === '"') wanted = ':';
    else if (first !== wanted || closers.length === 0) return [at, closers.length];
    else wanted = first === ',' && closers.at(-1) === '}' ? 'key' : 'value';
    mayClose = wanted === ',' || '{['.includes(first);
  }
}

/** What is wrong with text that is not JSON, in words that follow "it". */
export function faultInText(text: string): string {
  if (text.trim() === '') return 'is empty';
  const [sound, depth] = soundPart(text);
  const rest = text.slice(sound).trim();
  const isCut = depth > 0 && PART_OF_A_TOKEN.test(rest);
  const before = isCut ? text.trimEnd() : text.slice(0, text.indexOf(rest, sound) + 1);
  const lines = before.split('\n');
  const place = `line ${lines.length}, column ${lines.at(-1)!.length}`;
  return isCut ? `is cut short after ${place}` : `is not JSON from ${place}`;
}

/** Throws `fault` of a sentence without a capital or a full stop. A byte order mark does no harm. */
export function parseStored(text: string, fault: (problem: string) => Error): unknown {
  const json = text.replace(/^\uFEFF+/, '');
  try {
    return JSON.parse(json);
  } catch {
    throw fault(`it ${faultInText(json)}`);
  }
}
