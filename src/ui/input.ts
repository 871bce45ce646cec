/**
 * The text in the control that an event came from. Unlike `v-model`, it includes a word that is still being composed,
 * and it adds nothing of Vue's to the first load.
 */
export const inputValue = ({ target }: Event): string =>
  target instanceof HTMLInputElement ||
  target instanceof HTMLTextAreaElement ||
  target instanceof HTMLSelectElement
    ? target.value
    : ''
