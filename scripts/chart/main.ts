// Redraws the README's chart.
import { writeFileSync } from 'node:fs'
import { drawPicture, PICTURE } from './picture.ts'

writeFileSync(PICTURE, await drawPicture())
