import { expect } from '@playwright/test'

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246']

export const EMPTY_BOARD = '.........'

export const isOver = (marks) =>
  !marks.includes('.') ||
  LINES.some((line) => /XXX|OOO/.test([...line].map((square) => marks[square]).join('')))

/** A plain record of what a person has made, and so must still have. It shares no code with the app. */
export class Person {
  name = ''
  words = []
  lists = []
  draft = 'My level'
  /** The names of their Rulebound levels, of those that were removed or replaced, and of the one being edited. */
  levels = []
  removedLevels = []
  editedLevel = undefined
  /** The board that each day's puzzle was left with. */
  puzzles = new Map()
  /** The match under way of each kind, with the number of moves that it has had. */
  matches = { link: undefined, live: undefined }
  theme = 'system'
  isSoundOn = true
  gamesPlayed = 0
  /** Rounds with a move, the one played last first. `tab` is null once its tab has closed. */
  rounds = []
  /** The boards in imported backups, which can bring back a round whose save had been pruned. */
  imported = []

  roundIn = (tab) => this.rounds.find((round) => round.tab === tab)

  /** Plays a square in a tab's round, starting a new round if the last is over. */
  play(tab, square) {
    const before = this.roundIn(tab)
    const marks = [...(before && !isOver(before.marks) ? before.marks : EMPTY_BOARD)]
    marks[square] = marks.filter((mark) => mark !== '.').length % 2 === 0 ? 'X' : 'O'
    this.rounds = [{ tab, marks: marks.join('') }, ...this.rounds.filter((round) => round !== before)]
    if (isOver(marks.join(''))) this.gamesPlayed++
  }

  giveUpRound(tab) {
    this.rounds = this.rounds.filter((round) => round.tab !== tab)
  }

  close(tab) {
    const round = this.roundIn(tab)
    if (round) round.tab = null
  }

  /**
   * Checks the board that a tab has opened with. A tab without a round of its own must get the last one played in a
   * closed tab. It may skip those that need not be kept: all but the very last and the last ten unfinished ones.
   */
  opened(tab, marks) {
    const own = this.roundIn(tab)
    if (own) return expect(marks).toBe(own.marks)
    const mustBeKept = [this.rounds[0], ...this.rounds.filter((round) => !isOver(round.marks)).slice(0, 10)]
    const closed = this.rounds.filter((round) => round.tab === null)
    const last = closed.findIndex((round) => mustBeKept.includes(round))
    const allowed = last < 0 ? [...closed, { marks: EMPTY_BOARD }] : closed.slice(0, last + 1)
    const taken = allowed.find((round) => round.marks === marks)
    if (taken) return void (taken.tab = tab)
    expect([...allowed.map((round) => round.marks), ...this.imported]).toContain(marks)
    this.rounds.push({ tab, marks })
  }
}
