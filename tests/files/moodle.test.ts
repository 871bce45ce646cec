import { expect, test } from 'vitest'
import { fixture, outline, read } from './support.ts'

test('GIFT gives topics, plain text, blanks and explanations, but no ids', async () => {
  const found = await read(fixture('sample.gift'))
  expect(outline(found)).toEqual([
    ['A pop-up at 10:30 says “You’ve won €500”. What now?', 'Claim it', '*Close it'],
    ['Café Wi-Fi is private.', 'True', '*False'],
    ['A link to https://example.org is _____ before use.', '*checked', 'trusted'],
  ])
  expect(found.questions.map(({ line, id, topic, explanation }) => [line, id, topic, explanation])).toEqual([
    [4, undefined, 'Scams', 'Real prizes need an entry.'],
    [10, undefined, 'Scams', 'Others can join.'],
    [12, undefined, 'Scams', undefined],
  ])
  expect(found.skipped).toEqual([{ line: 14, reason: expect.stringContaining('essay') }])
})

test('GIFT has escapes and weights, and forgives blank lines too many or too few', async () => {
  const found = await read(
    '::a\\:::1 \\= \\{1\\}\\n? {\n\n~%100%\\#y\n\n~%-50%n\\\\\n}\nNext {t}\n::b::Last {F}',
  )
  expect(outline(found)).toEqual([
    ['1 = {1}\n?', '*#y', 'n\\'],
    ['Next', '*True', 'False'],
    ['Last', 'True', '*False'],
  ])
})

test.each([
  ['Q {=a ~%50%b ~c}', 'partial credit'],
  ['Q {=a =b ~c}', 'more than one correct'],
  ['Q {~a ~b}', 'No answer is marked'],
  ['Q {=a =b}', 'short-answer'],
  ['Q {=a -> 1 =b -> 2}', 'matching'],
  ['Q {#3:1}', 'numerical'],
  ['Q {=a ~b ~c ~d ~e ~f ~g}', '7 answers'],
  ['Q {=a ~b', 'no closing }'],
  ['Q {=a ~b} and {=c ~d}', 'more than one pair'],
  ['[html]Is <img src\\="a.png"> real? {T}', 'picture'],
  ['Just words.', 'description'],
])('GIFT skips %s', async (question, reason) => {
  const found = await read(`First {T}\n\n${question}\n\nLast {F}`)
  expect(found.skipped).toEqual([{ line: 3, reason: expect.stringContaining(reason) }])
  expect(found.questions).toHaveLength(2)
})

test('Aiken is read, with or without blank lines', async () => {
  const text = fixture('sample-aiken.txt').toString()
  for (const content of [text, text.replace('\n\n', '\n'), text.replaceAll('\n', '\r\n\r\n')])
    expect(outline(await read(content))).toEqual([
      ['A pop-up says “You’ve won €500”. What now?', 'Claim it', '*Close it'],
      [
        'U.S. sites ask your age at the café. Why?',
        '*The law protects children',
        'To send a card',
        'For fun',
      ],
    ])
})

test.each([
  ['Q\nA) a\nB) b', 'No "ANSWER:"'],
  ['Q\nA) a\nB) b\nANSWER: C', 'not the letter'],
  ['Q\nA) a\nB) b\nANSWER: A, B', 'more than one'],
  ['Q\nA) a\nC) b\nANSWER: A', 'in order'],
])('Aiken skips %j', async (question, reason) => {
  const found = await read(`${question}\nA. A. Milne wrote?\na) x\nb) y\nanswer: b`)
  expect(found.skipped).toEqual([{ line: 1, reason: expect.stringContaining(reason) }])
  expect(outline(found)).toEqual([['A. A. Milne wrote?', 'x', '*y']])
})

test.each([
  ['Q {~a ~=b ~c}', ['Q', 'a', '*b', 'c']],
  ['Q {\n~x = 1\n=x == 2\n~x=3\n}', ['Q', 'x = 1', '*x == 2', 'x=3']],
  ['Q {\n=a ~b\n~c\n}', ['Q', '*a', 'b', 'c']],
  ['<p>Who wrote <em>Q</em> &amp; R?</p> {=<b>a</b> ~b&eacute;}', ['Who wrote Q & R?', '*a', 'bé']],
  ['What does <b> do if a < b? {=<p> ~<i></i>}', ['What does <b> do if a < b?', '*<p>', '<i></i>']],
  ['[html]Q<pre>if a\\:\\n    b\\n\\n    c</pre>{=a ~b}', ['Q\nif a:\n    b\n\n    c', '*a', 'b']],
  ['Q<pre>\nif a\\:\n    List<String> b\n</pre>{=a ~b}', ['Q\nif a:\n    List<String> b', '*a', 'b']],
  ['[markdown]Q\n\tcode\nend {=a ~b}', ['Q\n\tcode\nend', '*a', 'b']],
  ['Q\nif a:\n    b\nA) a\nB) b\nANSWER: A', ['Q\nif a:\n    b', '*a', 'b']],
])('%j reads as its author meant', async (content, question) => {
  expect(outline(await read(content))).toEqual([question])
})
