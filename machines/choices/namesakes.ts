/** A stored pupil whom a `name` in a class list may mean. They may have been renamed or moved since they were listed. */
export interface Namesake {
  name: string
  id: string
  username: string
  className: string
}
