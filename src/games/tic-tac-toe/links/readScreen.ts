import type { LinkEvents } from '#games/defineGame.ts'
import { isPublished } from '#machines/tic-tac-toe/daily/attempt.ts'
import type { TicTacToeEvent } from '#machines/tic-tac-toe/events.ts'
import { parseAddress } from '#machines/tic-tac-toe/screens/address.ts'
import { readClock } from '../daily/clock.ts'
import { t } from '../text/daily.ts'

/** The screens follow their addresses by themselves. This throws for one that cannot be read, or says what is amiss. */
export function readScreen(link: string): LinkEvents<TicTacToeEvent> {
  const address = parseAddress(link)
  const wantsDay = address.screen === 'daily' && /\w/.test(new URLSearchParams(link).get('daily') ?? '')
  const hasNoPuzzle = wantsDay && !(address.day && isPublished(address.day, readClock()))
  return { events: [], note: hasNoPuzzle ? () => t('noSuchDay') : undefined }
}
