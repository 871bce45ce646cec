import { expect, test } from 'vitest'
import { startApp } from './start.ts'

const toChart = { destination: { game: 'one', isChart: true } }
const toGame = { destination: { game: 'one' } }

test.each(['NAVIGATE', 'TOGGLE_FULL', 'TOGGLE_CHART'])(
  'the game is paused from when the statechart fills the window until %s',
  async (leaving) => {
    const { send, heard } = await startApp()
    await send('TOGGLE_CHART')
    expect(heard()).toEqual([])
    await send('NAVIGATE', toChart)
    await send('PAGE_HIDDEN')
    await send('PAGE_SHOWN')
    expect(heard()).toEqual(['PAUSE'])
    await send(leaving, toGame)
    expect(heard()).toEqual(['PAUSE', 'RESUME'])
  },
)
