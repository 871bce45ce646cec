import { newToken, Player } from '../../player.ts'
import type { Route, Visitor } from '../visitor.ts'

const readLink = (visitor: Visitor): Promise<string> =>
  visitor.run(() => document.querySelector<HTMLInputElement>('dialog [readonly]')?.value ?? '')

export const link: Route = {
  async walk(visitor) {
    await visitor.open()
    await visitor.play(5)
    await visitor.choose('Invite a friend')
    await visitor.look('invite', 'dialog form')
    await visitor.click('Copy link')
    await visitor.lookAtDialog('copy link', '[readonly]')
    await visitor.choose('Invite a friend')
    await visitor.click('Play by link')
    await visitor.look('question', 'dialog[open] ~ dialog[open]')
    await visitor.click('Start the match')
    await visitor.reach('overlay.closed')
    await visitor.play(1)
    await visitor.look('table', '[data-square="1"][data-mark=X]')
    await visitor.click('Send your move')
    await visitor.lookAtDialog('send', '[readonly]')
    await visitor.choose('Invite a friend')
    await visitor.lookAtDialog('matches', 'li')
  },
}

export const live: Route = {
  async walk(visitor) {
    await visitor.open()
    await visitor.choose('Invite a friend')
    await visitor.click('Play live')
    await visitor.look('invitation', 'dialog .code')
    const room = /room=([^&]+)/.exec(await readLink(visitor))?.[1] ?? ''
    const friend = await Player.connect(visitor.url)
    friend.send({ type: 'join', room, token: newToken(), name: 'Ben' })
    await visitor.reach('overlay.closed')
    await visitor.play(5)
    const {
      room: { turn },
    } = await friend.see((view) => view.room.moves.length === 1)
    friend.send({ type: 'move', number: turn, square: 0 })
    await visitor.look('table', '[data-mark=O]')
    await visitor.click('Leave')
    await visitor.lookAtDialog('leave')
    await visitor.click('Resign')
    await visitor.look('resign', 'dialog[open]')
    await visitor.click('Resign')
    await visitor.click('Rematch')
    await friend.see((view) => view.room.request !== null)
    await visitor.look('over', 'html[data-state~=won]')
  },
}
