import { expect, TIE } from '../support/app.ts'
import { inviteByLink, inviteLive, openLink, takeLink, takeTurns } from '../support/friends.ts'
import { interrupt } from './mishaps.ts'
import { EMPTY_BOARD } from './person.ts'

// Every match has the moves of a tie. The person plays X, and each action is the friend's move and then theirs.

function boardAfter(moves) {
  const marks = [...EMPTY_BOARD]
  for (const [ply, square] of TIE.slice(0, moves).entries()) marks[square - 1] = 'XO'[ply % 2]
  return marks.join('')
}

const findRow = ({ page }, { friendName }) =>
  page.getByRole('region', { name: 'Matches under way' }).getByRole('button', { name: friendName })

/** The person gives up the tab's game for the match, and starts another afterwards. */
async function awayFromTable(visit, tab, act) {
  await tab.choose('New game')
  visit.person.giveUpRound(tab)
  await act()
  await expect(tab.button('Hint')).toBeVisible()
  await visit.move(tab)
}

async function resume(tab, match) {
  await tab.choose('Invite a friend')
  await findRow(tab, match).click()
  await tab.isIn('overlay.closed')
  await tab.hasMarks(boardAfter(match.moves))
}

/** Counts the move that the person has just made, and checks that nothing takes it away. */
async function afterMove(visit, tab, kind) {
  const { person } = visit
  const moves = ++person.matches[kind].moves
  await tab.hasMarks(boardAfter(moves))
  await interrupt(visit, tab, () => tab.hasMarks(boardAfter(moves)))
  if (moves < TIE.length) return
  person.gamesPlayed++
  person.matches[kind] = undefined
}

async function startByLink(visit, tab) {
  const match = { friend: await visit.newDevice(), friendName: visit.newWord(), moves: 0 }
  await inviteByLink(tab)
  await tab.choose('Players and board')
  await tab.dialog.getByRole('textbox', { name: 'Your friend’s name' }).fill(match.friendName)
  await tab.button('Done').click()
  return match
}

async function startLive(visit, tab) {
  const match = {
    friend: await visit.newDevice(await inviteLive(tab)),
    friendName: visit.newWord(),
    moves: 0,
  }
  await tab.isIn('overlay.closed')
  await match.friend.rename(match.friendName)
  await expect(tab.score).toContainText(match.friendName)
  return match
}

async function leaveLive(tab) {
  await tab.button('Leave').click()
  await tab.button('Leave the match').click()
}

/** A match by link and a live match, each with a friend on another device. */
export const matches = {
  actions: {
    playByLink: (visit, tab) =>
      awayFromTable(visit, tab, async () => {
        const match = (visit.person.matches.link ??= await startByLink(visit, tab))
        if (match.moves > 0) {
          await openLink(match.friend, match.lastLink)
          await match.friend.play(TIE[match.moves++])
          await openLink(tab, await takeLink(match.friend))
        }
        await tab.play(TIE[match.moves])
        await afterMove(visit, tab, 'link')
        match.lastLink = await takeLink(tab)
        await tab.choose('New game')
      }),
    playLive: (visit, tab) =>
      awayFromTable(visit, tab, async () => {
        const match = (visit.person.matches.live ??= await startLive(visit, tab))
        if (match.moves > 0) {
          await resume(tab, match)
          await takeTurns([match.friend, tab], [TIE[match.moves++]])
        }
        await takeTurns([tab, match.friend], [TIE[match.moves]])
        await afterMove(visit, tab, 'live')
        await leaveLive(tab)
      }),
  },

  async checkKept(visit, tab) {
    for (const [kind, match] of Object.entries(visit.person.matches)) {
      if (!match) continue
      await awayFromTable(visit, tab, async () => {
        await resume(tab, match)
        await (kind === 'live' ? leaveLive(tab) : tab.choose('New game'))
      })
    }
  },
}
