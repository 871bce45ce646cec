import { defineConfig } from 'vite'
import { embed } from './build/embed.ts'
import { library } from './build/library.ts'

export default defineConfig(({ mode }) => (mode === 'embed' ? embed : library))
