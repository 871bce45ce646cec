import { expect, test } from 'vitest'
import { read, readNames } from './support.ts'

const NAMES = ['Noah Patel', 'Amy Bird', 'Zara Khan', 'Leo Fox', 'Grace Robin', 'Ben Carter', 'Isla Murphy']
const BY_SURNAME = ['Amy Bird', 'Ben Carter', 'Leo Fox', 'Zara Khan', 'Isla Murphy', 'Noah Patel']

async function expectClean(lines, names) {
  const found = await readNames(lines.join('\n'))
  expect([found.names, found.warnings, found.reading.doubt]).toEqual([names, [], undefined])
}

test.each([
  'Juan de la Cruz',
  'Ludwig van der Berg',
  'Abdul Rahman bin Ali',
  'Katherine "Kate" Bell',
  '李明',
  'Иван Петров',
  'سارة علي',
])('%s is no title above other names', (first) => expectClean([first, ...NAMES], [first, ...NAMES]))

test.each([
  [['Li Ming', 'Wang Li', 'Zhang Yu', 'Liu Na']],
  [['José García', '李明', 'أحمد علي']],
  [['長谷川健太', '山田太郎', '鈴木花子']],
  [['山田 さくら', '山田 太郎', '鈴木 花子']],
  [['さくら', '陽太', '結衣']],
  [['عبد الله', 'سارة', 'عمر']],
  [['AJ', 'Noah', 'Amy']],
  [['Zoe Abad Ruiz', ...BY_SURNAME]],
  [[...BY_SURNAME, 'Al Adams']],
  [['De La Cruz, Maria Jose', 'Patel, Noah', 'Bird, Amy']],
])('%j are read as they are', (names) => expectClean(names, names))

test('a small first group of pupils is no title', () => expectClean(NAMES.toSpliced(2, 0, ''), NAMES))

test('two lines above a gap are asked about if either looks like a title', async () => {
  const { doubt } = (await readNames(['Willow Bank', 'Chess Club', '', ...NAMES].join('\n'))).reading
  expect(doubt).toMatchObject({ about: 'title', text: 'Chess Club' })
})

test.each([
  ['a number', (name, index) => `${index + 1}. ${name}`],
  ['a bullet', (name) => `- ${name}`],
  ['an address', (name, index) => `${name},p${index}@example.org`],
  ['an id', (name, index) => `${1001 + index}\t${name}`],
])('a first pupil with one name is known by %s', (_, write) => {
  const names = ['Sukarno', ...NAMES]
  return expectClean(names.map(write), names)
})

test('a pupil with an address needs no surname', () =>
  expectClean(
    ['First name,Last name,Email', 'Amy,Bird,a@example.org', 'Sukarno,,s@example.org'],
    ['Amy Bird', 'Sukarno'],
  ))

test.each([
  ['Full name', 'Amy Bird', 'Leo Fox'],
  ['Name', '"Bird, Amy"', '"Fox, Leo"'],
  ['Preferred name', 'Mimi', 'Lee'],
  ['Emergency contact', 'Di Bird', 'Ed Fox'],
  ['Mother’s name', 'Di Bird', 'Jo Fox'],
])('a column headed %s is not asked about', (heading, first, second) =>
  expectClean(
    [`First name,Last name,${heading}`, `Amy,Bird,${first}`, `Leo,Fox,${second}`],
    ['Amy Bird', 'Leo Fox'],
  ),
)

test.each([
  'Question,A,B,C,Correct,Difficulty\nIs it?, Yes,No,Maybe,2,1',
  'question,option_1,option_2,option_3,correct_answer\nQ,x,y,z,2',
])('the questions in %j ask nothing', async (content) => {
  const { questions, warnings, reading } = await read(content)
  expect([questions[0].choices[1].correct, warnings, reading.doubt]).toEqual([true, [], undefined])
})
