import type { Cue } from '#machines/core/game.ts'

/** Each cue's notes, as semitones from A4, and the seconds between them. */
const TUNES: Record<Cue, { notes: number[]; gap: number }> = {
  warm: { notes: [3], gap: 0 },
  cool: { notes: [-2], gap: 0 },
  pop: { notes: [10, 17], gap: 0.04 },
  click: { notes: [22], gap: 0 },
  refuse: { notes: [-17, -19], gap: 0.07 },
  win: { notes: [3, 7, 10, 15, 19], gap: 0.09 },
  lose: { notes: [2, -2, -5, -9], gap: 0.13 },
  tie: { notes: [3, 5, 3], gap: 0.12 },
}

const REST_AFTER_MS = 5000
const WAKING_MS = 400

let audio: AudioContext | undefined
let awake: Promise<unknown> | undefined
let rest: ReturnType<typeof setTimeout> | undefined

/**
 * The first AudioContext blocks the page for 70 ms while Chromium starts its audio service. Asking for the devices
 * starts it in the background instead. Plain http cannot ask, and some browsers answer late.
 */
const wakeAudioService = (): Promise<unknown> =>
  Promise.race([
    'mediaDevices' in navigator && navigator.mediaDevices.enumerateDevices().catch(() => undefined),
    new Promise((resolve) => setTimeout(resolve, WAKING_MS)),
  ])

/** Plays a cue as quickly fading, wood-block notes. */
export async function playTune(cue: Cue): Promise<void> {
  await (awake ??= wakeAudioService())
  audio ??= new AudioContext()
  if (audio.state !== 'running') void audio.resume()
  // A running audio device keeps a phone awake.
  clearTimeout(rest)
  rest = setTimeout(() => void audio?.suspend(), REST_AFTER_MS)
  const { notes, gap } = TUNES[cue]
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + index * gap + (notes.length > 2 ? 0.15 : 0)
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency: 440 * 2 ** (note / 12) })
    const volume = new GainNode(audio, { gain: 0 })
    volume.gain.setValueAtTime(0, start)
    volume.gain.linearRampToValueAtTime(0.16, start + 0.006)
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.24)
    tone.connect(volume).connect(audio.destination)
    tone.onended = () => volume.disconnect()
    tone.start(start)
    tone.stop(start + 0.25)
  }
}
