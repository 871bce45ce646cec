/** A button under a puzzle. */
export interface PuzzleAction<Event> {
  label: string
  icon?: string
  event: Event
  isPrimary?: boolean
}
