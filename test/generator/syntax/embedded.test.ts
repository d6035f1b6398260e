import { expect, test } from 'vitest';
import { member, members } from './reading.js';

test.each([
  ['', 'a("}", \'}\', "\\"}")'],
  ['', '`}${ { a: `${"}"}}` }.a }\\`}`'],
  ['', '/[/}]\\/}"/.test(a)'],
  ['', "return /}'/;"],
  ['', 'if (a) { b = c / d; } e = f / g;'],
  ['', 'if (a) { i++ / 2; } n! / 2;'],
  ['', 'if (a) { b.in / 2; } c / 2;'],
  ['', "// don't }\n /* } */"],
  ['', "if (a) { it's } else { isn't }"],
  ['', '"“curly”" // ‘too’\n'],
  ['Java', "if (c == '}') { a = '\\''; }"],
  ['Java', 's = """\n }\n """;'],
  ['Cpp', "n = 1'000; ` { }"],
  ['Php', "# don't }\n"],
  ['Python', "# don't }\n if a: b = {1: c // 2}\n '''\n}'''\n f'{a}}}'"],
  ['Ruby', 'puts "#{a}" # }\n'],
])('the end of %s { %s }', (language, code) => {
  const [method, next] = members(`f() ${language} {${code}} x;`);
  expect(method.bodies[0].code).toBe(code);
  expect(next.name).toBe('x');
});

test.each([
  'a[0] == "]"',
  '/]/.test(a)',
  'xs.every((x) => { if (x) return a; else return b; })',
  'a == "else" && elsewhere',
  'not (a and b)',
])('the end of [%s]', (code) => {
  expect(member(`[${code}]`).condition).toEqual({ code });
  expect(member(`[ ${code} /* why */ else "No" ]`).condition).toEqual({ code, reason: 'No' });
});

test.each(['${a ? "]" : \'"\'} left', 'a \\" and a \\${', '${f({ a: `${"}"}` })}'])(
  'the reason "%s"',
  (reason) => {
    expect(member(`[a else "${reason}"]`).condition.reason).toBe(reason);
    expect(member(`sm visible [a else "${reason}"] { A {} }`).visible.reason).toBe(reason);
  },
);
