import { STEPS } from '#machines/tic-tac-toe/learn/lessons.ts'
import { X_WINS } from '../support/app.ts'
import { inviteByLink, inviteLive } from '../support/friends.ts'
import { playWhenAsked, runUntil } from '../support/learn.ts'

const TOOL_BAR = '.tools'
const SETUP = '.game-setup'
const REVIEW = '.review'
const OF_SETUP = 'dialog:has(.opponents, .way)'
const PUZZLE = '.puzzle-screen'
const PANEL = '.viz'
const MENU_OF_GAME = '[role=menu] > :not([aria-label=App])'
/** The parts of the tool bar and the menu that are the same in every game. */
const SHELL = '.tools > :not([aria-haspopup]), [role=menu] > [aria-label=App]'

async function solveDaily(tab) {
  await tab.open('#/?daily')
  await tab.settle()
  do {
    await tab.button('Hint').press('Enter')
    await tab.dialog.getByRole('button', { name: 'keeps the win' }).press('Enter')
    await tab.settle()
    await tab.passTime(1000)
  } while (!(await tab.status.textContent()).includes('Solved!'))
}

async function openLesson(tab) {
  await tab.open('#/?learn')
  await tab.button('Skip').press('Enter')
}

async function learnLesson(tab) {
  await openLesson(tab)
  for (let step = 0; step < STEPS.finish; step++) await playWhenAsked(tab)
  await runUntil(tab, 'solved.learnt')
}

/** The friend takes the other seat in a tab of their own, and does nothing more. */
async function seatFriend(tab, newDevice) {
  // A seeded token would be given the room of the tab before. Nothing else in a live match is left to chance.
  await tab.page.addInitScript(() => delete crypto.getRandomValues)
  await tab.open()
  const friend = await newDevice(await inviteLive(tab))
  tab.page.on('close', () => friend.page.close())
  await tab.isIn('overlay.closed')
  await tab.score.getByText('Connected').waitFor()
}

async function playClassic(tab) {
  await tab.open()
  await tab.press(...X_WINS)
  await tab.isIn('won')
}

const game = (id) => ({ begin: (tab) => tab.open(`#/${id}`), ignored: [SHELL] })

/** The screens from which the crawler sets out. `ignored` holds the parts of the page that another of them covers. */
export const STARTS = {
  'the shell': {
    begin: (tab) => tab.open(),
    ignored: ['.stage > :not(.tools)', MENU_OF_GAME, PANEL, 'html:not([lang=en])'],
  },
  'a new game': { begin: (tab) => tab.open(), ignored: [TOOL_BAR, REVIEW] },
  'the menu': { begin: (tab) => tab.open(), ignored: [SHELL, '.table', PUZZLE, OF_SETUP] },
  'a finished game': { begin: playClassic, ignored: [TOOL_BAR, SETUP] },
  'past games': {
    async begin(tab) {
      await playClassic(tab)
      await tab.choose('Past games')
    },
    ignored: [TOOL_BAR, '.table'],
  },
  'a match by link': {
    begin: async (tab) => inviteByLink(await tab.open()),
    ignored: [TOOL_BAR, SETUP, REVIEW],
  },
  'a live match': { begin: seatFriend, ignored: [TOOL_BAR, SETUP, REVIEW], hasRooms: true },
  'the daily puzzle': { begin: (tab) => tab.open('#/?daily'), ignored: [TOOL_BAR, '.table'] },
  'a solved puzzle': { begin: solveDaily, ignored: [TOOL_BAR, '.table'] },
  Learn: { begin: openLesson, ignored: [TOOL_BAR, '.table'] },
  'a learnt lesson': { begin: learnLesson, ignored: [TOOL_BAR, '.table', '.path'] },
  'the statechart': { begin: (tab) => tab.open('#/statechart'), ignored: ['.stage'] },
  'Whack-a-Mole': game('whack-a-mole'),
  'the wheel': game('wheel'),
  Typing: game('typing'),
  Hangman: {
    async begin(tab) {
      await tab.open('#/hangman')
      await tab.button('Start').press('Enter')
    },
    ignored: [SHELL],
  },
  Rulebound: game('rulebound'),
  Choices: game('choices'),
}
