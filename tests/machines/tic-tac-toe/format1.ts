// How format 1 named players and worked out a score. Migrated data is checked against it.

const MARKS = ['X', 'O']

function nameFor({ names, symbol }, mark) {
  const name = names[mark === symbol ? 0 : 1].normalize().replace(/\s+/g, ' ').trim()
  return /[^\s\p{Cc}\p{DI}]/u.test(name) ? name : mark
}

function playerFor(settings, mark) {
  const name = nameFor(settings, mark)
  if (settings.opponent !== 'friend')
    return mark === settings.symbol ? { name } : { level: settings.opponent }
  return { name: nameFor(settings, 'X') === nameFor(settings, 'O') ? `${name} (${mark})` : name }
}

/** The players as a result had them. */
export const playersIn = (settings) => ({ X: playerFor(settings, 'X'), O: playerFor(settings, 'O') })

/** Against the computer, a person with no name was the same one with either mark. */
function keysOf({ X, O }) {
  const key = (player, opponent) =>
    player.level ?? (opponent.level && MARKS.includes(player.name) ? ':' : `:${player.name}`)
  return { X: key(X, O), O: key(O, X) }
}

/** The score of a table: every game on its board between its two keys. */
export function scoreIn(settings, results) {
  const table = keysOf(playersIn(settings))
  const score = { X: 0, O: 0, ties: 0 }
  for (const { data } of results) {
    const keys = keysOf(data)
    const isSamePair = MARKS.every((mark) => Object.values(keys).includes(table[mark]))
    if (data.board === settings.board && isSamePair)
      score[MARKS.find((mark) => table[mark] === keys[data.winner]) ?? 'ties']++
  }
  return score
}
