import type { Context } from './context.ts'
import { nameKey } from './rules/scores.ts'

type Handover = Pick<Context, 'settings' | 'player' | 'solo' | 'eligible'>

/** Hands the device to the name in the menu. The last player's game is kept, and the new player's is brought back. */
export function handOver({ settings, player, solo, eligible }: Handover): Handover {
  const { name, kept = [] } = settings
  if (solo.game?.question && nameKey(name) === nameKey(player))
    return { settings, player: name, solo, eligible }
  const others = kept.filter(({ game }) => game.id !== solo.game?.id)
  const own = others.findLast((each) => nameKey(each.player) === nameKey(name))
  const left = solo.game?.question ? [{ player, game: solo.game, counts: eligible }] : []
  return {
    settings: { ...settings, kept: [...others.filter((each) => each !== own), ...left] },
    player: name,
    solo: { ...solo, game: own?.game ?? null },
    eligible: own?.counts ?? true,
  }
}
