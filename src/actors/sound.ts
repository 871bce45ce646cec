import { fromCallback } from 'xstate'
import type { SoundCommand } from '#machines/app/events.ts'
import type { Cue } from '#machines/core/game.ts'
import { afterPaint } from '#ui/paint.ts'

let synthesiser: Promise<typeof import('./synthesiser.ts')> | undefined

async function synthesise(cue: Cue): Promise<void> {
  const { playTune } = await (synthesiser ??= import('./synthesiser.ts'))
  await playTune(cue)
}

/** The loudspeaker. It plays the cues that the open game emits, unless it is switched off or hushed. */
export const sound = fromCallback<SoundCommand>(({ receive }) => {
  let isOn = false
  let isHushed = false

  function play({ cue }: { cue: Cue }): void {
    // A browser without working audio simply stays silent.
    if (isOn && !isHushed && !document.hidden) afterPaint(() => void synthesise(cue).catch(() => undefined))
  }

  receive((command) => {
    if (command.type === 'SWITCH') isOn = command.isOn
    else if (command.type === 'HUSH') isHushed = command.isHushed
    else if (command.type === 'LISTEN') command.game.on('cue', play)
    else play(command)
  })
})
