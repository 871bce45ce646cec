import { appSetup } from './setup.ts'

/** The region of the app's chart that says where the statechart panel is. */
export const panelRegion = appSetup.createStateConfig({
  description: 'Where the statechart panel is.',
  initial: 'hidden',
  states: {
    hidden: {
      description: 'The panel is closed.',
      always: { guard: 'addressIsChart', target: 'full.alone' },
      on: { TOGGLE_CHART: { target: 'shown', actions: { type: 'savePanel', params: true } } },
    },
    shown: {
      description: 'The panel is beside the game, and stays there after a reload.',
      always: { guard: 'addressIsChart', target: 'full.enlarged' },
      on: {
        TOGGLE_CHART: { target: 'hidden', actions: { type: 'savePanel', params: false } },
        TOGGLE_FULL: { actions: { type: 'changeAddress', params: { isChart: true } } },
      },
    },
    full: {
      description: 'The panel fills the window for as long as the address is #/statechart.',
      initial: 'alone',
      states: {
        alone: {
          description: 'Going back to the game closes the panel.',
          always: { guard: 'addressIsGame', target: '#app.panel.hidden' },
        },
        enlarged: {
          description: 'Going back to the game puts the panel beside it.',
          always: { guard: 'addressIsGame', target: '#app.panel.shown' },
        },
      },
      on: {
        TOGGLE_CHART: {
          target: '.alone',
          actions: [
            { type: 'savePanel', params: false },
            { type: 'changeAddress', params: { isChart: false } },
          ],
        },
        TOGGLE_FULL: {
          target: '.enlarged',
          actions: [
            { type: 'savePanel', params: true },
            { type: 'changeAddress', params: { isChart: false } },
          ],
        },
      },
    },
  },
})

/** The region of the app's chart that says whether the game is shown as it is, or as it was. */
export const timeRegion = appSetup.createStateConfig({
  description: 'Which moment of the game is on screen.',
  initial: 'present',
  states: {
    present: { description: 'The game is shown as it is now.', on: { VISIT_PAST: 'past' } },
    past: {
      description: 'The History slider rests on an earlier moment, which can only be looked at.',
      entry: { type: 'hushSound', params: true },
      exit: { type: 'hushSound', params: false },
      always: [
        { guard: 'panelIsClosed', target: 'present' },
        { guard: 'gameIsGone', target: 'present' },
      ],
      on: {
        LEAVE_PAST: 'present',
        OPEN_DIALOG: 'present',
        NAVIGATE: {
          guard: { type: 'leadsAway', params: ({ event }) => event.destination },
          target: 'present',
        },
      },
    },
  },
})
