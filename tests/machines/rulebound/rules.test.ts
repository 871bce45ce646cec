import { expect, test } from 'vitest'
import {
  playMove,
  readPosition,
  replay,
  formatRule,
  startPosition,
} from '#machines/rulebound/engine/position.ts'
import { formatMap, parseMap } from '#machines/rulebound/rules/map.ts'
import { MAX_THINGS, PLACEABLE } from '#machines/rulebound/rules/things.ts'
import { WORDS } from '#machines/rulebound/rules/words.ts'

const mapSymbol = (name) => WORDS.find((word) => word.name === name).symbol

/** Plays on a map of rows parted by spaces, with the rules walled off underneath it. */
function play(rules, map, moves) {
  const rows = map.split(' ')
  const { width } = parseMap(rows)
  const wide = Math.max(3, width)
  const sentences = rules ? rules.split(', ').map((rule) => rule.split(' ').map(mapSymbol).join('')) : []
  const below = sentences.flatMap((sentence) => ['', sentence].map((row) => row.padEnd(wide, '_')))
  const board = parseMap([...rows.map((row) => row + '_'.repeat(wide - width)), ...below])
  const { position } = replay(board, moves)
  const shown = formatMap({ ...board, things: [...position.things].sort((a, b) => (a >>> 14) - (b >>> 14)) })
    .slice(0, rows.length)
    .map((row) => row.slice(0, row.length - (wide - width)))
  return shown.join(' ') + (position.outcome === 'open' ? '' : ` ${position.outcome}`)
}

const YOU = 'PIP IS YOU'
const PUSH = `${YOU}, ROCK IS PUSH`
const SLIP = `${PUSH}, ICE IS SLIP`

// prettier-ignore
test.each([
  ['YOU moves, and faces that way', YOU, '.b. ...', 'ld', '... b!..'],
  ['YOU waits', YOU, '.b.', 's', '.b.'],
  ['the edge blocks', YOU, '..b', 'ru', '..b'],
  ['a cut-out cell blocks', YOU, 'b_.', 'r', 'b_.'],
  ['a thing with no property is walked over', YOU, 'bw.', 'r', '.[bw].'],
  ['STOP blocks', `${YOU}, WALL IS STOP`, 'bw.', 'r', 'bw.'],
  ['words are always pushable', YOU, 'bW1.', 'r', '.bW1'],
  ['a push chain is unlimited', PUSH, `b${'r'.repeat(60)}.`, 'r', `.b${'r'.repeat(60)}`],
  ['a chain is all or nothing at the edge', PUSH, 'brRr', 'r', 'brRr'],
  ['and at a STOP', `${PUSH}, WALL IS STOP`, 'br[rw].', 'r', 'br[wr].'],
  ['stacked things are pushed together', PUSH, 'b[rR].', 'r', '.b[rR]'],
  ['STOP with PUSH is pushable', `${PUSH}, ROCK IS STOP`, 'br.', 'r', '.br'],
  ['every YOU moves, the front one first', `${YOU}, PIP IS STOP`, 'bbb.', 'r', '.bbb'],
  ['in any direction', `${YOU}, PIP IS STOP`, '. b b', 'u', 'b^ b^ .'],
  ['a YOU that is PUSH moves once', `${YOU}, PIP IS PUSH`, 'bb...', 'r', '.bb..'],
  ['stacked ones too', `${YOU}, PIP IS PUSH`, '[bb]...', 'r', '.[bb]..'],
  ['two YOUs push a thing once', PUSH, '[bb]r..', 'r', '.[bb]r.'],
  ['YOUs may stack', YOU, '.bb', 'r', '..[bb]'],
  ['any YOU can win', `${YOU}, FLAG IS WIN`, 'b.. bf.', 'r', '.b. .[bf]. won'],
  ['a YOU that is WIN wins', `${YOU}, PIP IS WIN`, 'b..', 's', 'b.. won'],
  ['only YOU wins', `${PUSH}, FLAG IS WIN`, 'brf', 'r', '.b[rf]'],
  ['MOVE steps the way it faces', 'MOX IS MOVE', 'k.. ..k^', 's', '.kk^ ...'],
  ['MOVE pushes', 'MOX IS MOVE', 'kW.', 's', '.kW'],
  ['a blocked MOVE turns and steps in the same turn', 'MOX IS MOVE', '..k', 's', '.k<.'],
  ['YOU moves before MOVE', `${PUSH}, MOX IS MOVE, ROCK IS STOP, PIP IS STOP`, 'b.k<.', 'r', '.b.k'],
  ['MOVE waits a turn for a rule that YOU has just made', YOU, 'bK.17 k....', 'r', '.bK17 k....'],
  ['and keeps to one that YOU has just broken', YOU, '.b. K17 ... k..', 'd', '... Kb!7 .1!. .k.'],
  ['a new rule takes effect in the turn that makes it', YOU, 'bB.13', 'r', '.bB13 won'],
  ['a broken WIN does not', YOU, '.b. F[1f]3 ...', 'd', '... F[b!f]3 .1!.'],
  ['X IS Y transforms, and keeps the facing', 'ROCK IS FLAG', 'r<r.', 's', 'f<f.'],
  ['X IS X blocks it', 'ROCK IS FLAG, ROCK IS ROCK', 'r..', 's', 'r..'],
  ['X IS A with X IS B gives both', 'ROCK IS FLAG, ROCK IS WALL', 'r..', 's', '[wf]..'],
  ['the same rule twice gives one', 'ROCK IS FLAG, ROCK IS FLAG', 'r..', 's', 'f..'],
  ['a thing transforms once a turn', 'WALL IS ROCK, ROCK IS FLAG', 'wr.', 's', 'rf.'],
  ['words do not transform', 'ROCK IS FLAG', 'R..', 's', 'R..'],
  ['transforms come before effects', `${YOU}, ROCK IS FLAG, FLAG IS WIN`, 'br.', 'r', '.[bf]. won'],
  ['SINK destroys itself and all in its cell', `${PUSH}, GOOP IS SINK`, 'br[go]g', 'r', '.b.g'],
  ['words too', `${YOU}, GOOP IS SINK`, 'bWg', 'r', '.b.'],
  ['a lone SINK stays', 'GOOP IS SINK', 'gg.', 's', 'gg.'],
  ['HOT destroys MELT, and survives', `${YOU}, LAVA IS HOT, PIP IS MELT`, 'bl.', 'r', '.l.'],
  ['HOT spares the rest', `${YOU}, LAVA IS HOT`, 'bl.', 'r', '.[bl].'],
  ['HOT with MELT destroys itself', 'LAVA IS HOT, LAVA IS MELT', 'l..', 's', '...'],
  ['KILL destroys YOU, and survives', `${YOU}, SKULL IS KILL`, 'b[sk].', 'r', '.[ks].'],
  ['YOU with KILL destroys itself', `${YOU}, PIP IS KILL`, 'b..', 's', '...'],
  ['SINK comes before HOT', 'GOOP IS SINK, GOOP IS HOT, PIP IS MELT', '[bg]..', 's', '...'],
  ['HOT comes before KILL', `${YOU}, SKULL IS KILL, SKULL IS MELT, PIP IS HOT`, 'bs.', 'r', '.b.'],
  ['KILL comes before WIN', `${YOU}, FLAG IS WIN, FLAG IS KILL`, 'bf.', 'r', '.f.'],
  ['SINK comes before WIN', `${YOU}, FLAG IS WIN, FLAG IS SINK`, 'bf.', 'r', '...'],
  ['the rules are read again once a word has sunk', `${YOU}, GOOP IS SINK`, 'W1[6g] bw.', 'sr', 'W1. .[bw].'],
  ['SLIP slides a thing until it is off', SLIP, 'bii..', 'r', '.iib.'],
  ['or blocked', SLIP, 'bii', 'r', '.i[bi]'],
  ['or meets something with an effect', `${SLIP}, FLAG IS WIN`, 'bi[if]i.', 'r', '.i[bfi]i. won'],
  ['a pushed thing slides alone', SLIP, 'brii.', 'r', '.biir'],
  ['a slider pushes', SLIP, 'bir.', 'r', '.ibr'],
  ['MOVE slides too', 'MOX IS MOVE, ICE IS SLIP', 'kii.', 's', '.iik'],
  ['BEST changes nothing', `${YOU}, LOVE IS BEST`, 'bv.', 'r', '.[bv].'],
  ['X IS EMPTY removes X', 'ROCK IS EMPTY', 'rw.', 's', '.w.'],
  ['EMPTY IS X fills the vacant cells', `${YOU}, EMPTY IS GRASS`, 'b.w.', 'r', 'abwa'],
  ['EMPTY IS STOP keeps things out of them', `${YOU}, EMPTY IS STOP`, 'bo.', 'rr', '.[bo].'],
  ['EMPTY IS WIN is met by stepping into one', `${YOU}, EMPTY IS WIN`, 'bo.', 'rr', '.ob won'],
  ['EMPTY IS SINK swallows what enters', `${YOU}, EMPTY IS SINK`, 'bo.', 'rr', '.o.'],
  ['EMPTY is no company for SINK', `${YOU}, PIP IS SINK, EMPTY IS BEST`, 'b..', 'r', '.b.'],
  ['EMPTY IS YOU pushes from every vacant cell', 'EMPTY IS YOU', '.W..', 'r', '..W.'],
])('%s', (_, rules, map, moves, expected) => {
  expect(play(rules, map, moves)).toBe(expected)
})

const readMap = (map) => {
  const board = parseMap(map.split(' '))
  return readPosition(board, startPosition(board))
}

test.each([
  ['rightwards', 'B12', ['PIP IS YOU']],
  ['downwards', 'B 1 2', ['PIP IS YOU']],
  ['not backwards', '21B 1.. B..', []],
  ['not round the edge', '.B1 2..', []],
  ['not from a property or an object', '312 b12', []],
  ['crossing, with a shared word', '.R. B12 .5.', ['PIP IS YOU', 'ROCK IS PUSH']],
  ['in a chain', 'R1F13', ['ROCK IS FLAG', 'FLAG IS WIN']],
  ['from every stacked word', '[BK]1[23]', ['PIP IS YOU', 'PIP IS WIN', 'MOX IS YOU', 'MOX IS WIN']],
])('rules are read %s', (_, map, rules) => {
  expect(readMap(map).rules.map(formatRule)).toEqual(rules)
})

test('only the words of a rule are lit, and BEST sparkles', () => {
  const { lit, sparkling } = readMap('V1*3v')
  expect([[...lit], [...sparkling].map((kind) => WORDS[kind].name)]).toEqual([[0, 1, 2], ['LOVE']])
})

test('runaway multiplication stops at the limit', () => {
  const board = parseMap(['R1W', '___', 'R1F', '___', 'W1R', '___', 'F1R', '___', 'r..'])
  const { position, played } = replay(board, 's'.repeat(100))
  expect([position.outcome, played]).toEqual(['crowded', 27])
  expect(position.things.length).toBeLessThanOrEqual(MAX_THINGS)
  expect(playMove(board, position, 's')).toBe(position)
})

test('every word has its own symbol, and fits the engine’s sets', () => {
  const things = PLACEABLE.map((kind, cell) => (kind << 14) | ((cell % 4) << 12) | cell)
  const board = { width: things.length, height: 1, outside: [], things }
  expect(parseMap(formatMap(board))).toEqual(board)
  for (const role of ['noun', 'property'])
    expect(WORDS.filter((word) => word.role === role).length).toBeLessThanOrEqual(31)
})
