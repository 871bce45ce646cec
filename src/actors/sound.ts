import { fromCallback } from 'xstate'
import type { GameActor, SoundCommand } from '#machines/app/events.ts'
import type { Cue } from '#machines/core/game.ts'
import { afterPaint } from '#ui/paint.ts'
import { followDescendants } from './descendants.ts'
import { playTune } from './synthesiser.ts'

/** The loudspeaker. It plays the cues that the open game's actors emit, unless it is switched off or hushed. */
export const sound = fromCallback<SoundCommand>(({ receive }) => {
  let isOn = false
  let isHushed = false

  function play({ cue }: { cue: Cue }): void {
    // A browser without working audio simply stays silent.
    if (isOn && !isHushed && !document.hidden) afterPaint(() => void playTune(cue).catch(() => undefined))
  }

  function listenTo(game: GameActor): void {
    followDescendants(game, { onEmitted: (event) => event.type === 'cue' && play(event) })
  }

  receive((command) => {
    if (command.type === 'SWITCH') isOn = command.isOn
    else if (command.type === 'HUSH') isHushed = command.isHushed
    else if (command.type === 'LISTEN') listenTo(command.game)
    else play(command)
  })
})
