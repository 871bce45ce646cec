/** What a character's face can show. */
export type Expression = 'smiling' | 'thinking' | 'surprised' | 'cheering' | 'sulking' | 'dozing'
