/** The text in the control that an event came from. Unlike `v-model`, it includes a word that is being composed. */
export const inputValue = ({ target }: Event): string =>
  target instanceof HTMLInputElement ||
  target instanceof HTMLTextAreaElement ||
  target instanceof HTMLSelectElement
    ? target.value
    : ''
