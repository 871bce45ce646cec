// Installs what is missing and builds, with a line of progress for each. `npm run compile` shows all of Vite's output.
import './install.js'
import { runNpmQuietly } from './npm.js'

console.log('Building…')
await runNpmQuietly('run compile')
