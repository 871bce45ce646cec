import { readdir, readFile, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { brotliCompress, constants, gzip } from 'node:zlib'
import type { Plugin } from 'vite'

const TEXT_FILE = /\.(html|css|js|json|webmanifest|svg|txt)$/

async function compressFile(file: string): Promise<void> {
  const content = await readFile(file)
  await writeFile(`${file}.br`, await promisify(brotliCompress)(content))
  await writeFile(`${file}.gz`, await promisify(gzip)(content, { level: constants.Z_BEST_COMPRESSION }))
}

/** Writes a .br and a .gz copy of each text file in the build, for the server to send as they are. */
export function compress(): Plugin {
  let outDir: string
  return {
    name: 'crosshatch:compress',
    apply: 'build',
    configResolved({ root, build }) {
      outDir = resolve(root, build.outDir)
    },
    // This runs after the service worker is written, so that the worker is compressed and precaches no copies.
    closeBundle: {
      order: 'post',
      sequential: true,
      async handler(error) {
        if (error) return
        const files = (await readdir(outDir, { recursive: true })).filter((file) => TEXT_FILE.test(file))
        await Promise.all(files.map((file) => compressFile(join(outDir, file))))
      },
    },
  }
}
