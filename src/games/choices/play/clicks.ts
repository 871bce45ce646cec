/** The second half of a double click on Next must not press the button that has taken its place. */
export const isFirstClick = (event: MouseEvent): boolean => event.detail < 2
