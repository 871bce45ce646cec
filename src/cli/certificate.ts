import { createPrivateKey, X509Certificate } from 'node:crypto'
import { createSecureContext } from 'node:tls'
import { errorMessage } from '#machines/core/errors.ts'
import type { Certificate } from '#server/app.ts'
import { UsageError } from './errors.ts'
import { readFileArgument } from './file.ts'

/** The files that `--cert` and `--key` name. */
export interface CertificateFiles {
  cert?: string
  key?: string
}

/** OpenSSL's own messages name no file, so each step has a complaint of its own. */
function attempt<T>(step: () => T, complain: (reason: string) => string): T {
  try {
    return step()
  } catch (cause) {
    throw new UsageError(complain(errorMessage(cause)), { cause })
  }
}

/** Reads and checks the certificate and its key. With neither, the server speaks plain http. */
export async function readCertificate(files: CertificateFiles): Promise<Certificate | undefined> {
  if (!files.cert && !files.key) return undefined
  if (!files.cert || !files.key) throw new UsageError('--cert and --key must be given together')
  const cert = Buffer.from(await readFileArgument(files.cert))
  const key = Buffer.from(await readFileArgument(files.key))

  const certificate = attempt(
    () => new X509Certificate(cert.toString()),
    () => `--cert: ${files.cert} is not a certificate in PEM format`,
  )
  const privateKey = attempt(
    () => createPrivateKey({ key, passphrase: '' }),
    () => `--key: ${files.key} is not a private key in PEM format with no passphrase`,
  )
  if (!certificate.checkPrivateKey(privateKey))
    throw new UsageError(`--key: ${files.key} is not the key of the certificate ${files.cert}`)
  attempt(
    () => createSecureContext({ cert, key }),
    (reason) => `--cert: ${files.cert} cannot be used: ${reason}`,
  )
  return { cert, key }
}
