import type { Duplex } from 'node:stream';
import { createSecureContext, type SecureContext, TLSSocket } from 'node:tls';

const TLS_HANDSHAKE = 0x16;

let ownCertificate: Promise<SecureContext> | undefined;

/** It never leaves this process's memory, and nothing is told to trust it. */
async function makeCertificate(): Promise<SecureContext> {
  const { generate } = await import('selfsigned');
  const name = [{ name: 'commonName', value: 'gateway.test' }];
  const { private: key, cert } = await generate(name, { keyType: 'ec', algorithm: 'sha256' });
  return createSecureContext({ key, cert });
}

/** Accepts a CONNECT, and hands over the plain HTTP inside it. The real host's certificate is the relay's to check. */
export function openTunnel(
  socket: Duplex,
  head: Buffer,
  onOpen: (inner: Duplex, scheme: 'http' | 'https') => void,
): void {
  async function open(first: Buffer): Promise<void> {
    socket.pause().unshift(first);
    if (first[0] !== TLS_HANDSHAKE) {
      onOpen(socket, 'http');
      socket.resume();
      return;
    }
    ownCertificate ??= makeCertificate();
    const secureContext = await ownCertificate;
    if (socket.destroyed) return;
    const inner = new TLSSocket(socket, { isServer: true, secureContext });
    onOpen(
      inner.on('error', () => inner.destroy()),
      'https',
    );
  }
  socket.write('HTTP/1.1 200 Connection Established\r\n\r\n');
  if (head.length > 0) socket.unshift(head);
  socket.once('data', (first: Buffer) => open(first).catch(() => socket.destroy()));
}
