import { isReserved } from '../../../core/markers.ts';

// Latin letters only, since Chinese text has no space before an address.
const HOST = /(?<![\p{sc=Latn}\d-])(?:[\p{sc=Latn}\d-]{1,63}\.){1,12}[\p{sc=Latn}\d-]{0,62}[\p{sc=Latn}\d]/gu;

// A bare name counts only with one of these endings, so that report.pdf and setup.sh stay the names of files.
const COMMON_ENDINGS = new Set(
  `com org net edu gov mil int info biz io co ai app dev me tv xyz top site online cloud tech store shop link club
   live pro us uk ca au nz ie de fr es it nl be ch at se no dk fi ru ua cn hk tw jp kr sg in id br mx za eu`.split(
    /\s+/,
  ),
);
// RFC 5737.
const RESERVED_NETWORK = '203.0.113';
const HARMLESS_ADDRESS = /^(0|10|127|192\.168|172\.(1[6-9]|2\d|3[01])|192\.0\.2|198\.51\.100|203\.0\.113)\./;

/** Their text as a case carries it: readable, and with no address that could be someone's. */
export function carriedOver(text: string): string {
  return withReservedNames(withoutControls(text)).trim();
}

// Their U+0019 is what is left of U+2019, the apostrophe.
function withoutControls(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u0019', "'")
    .replace(/[^\P{Cc}\n\t]/gu, ' ');
}

/** `ann@mail.com` becomes `ann@mail-com.example`, so that two names never become one. */
export function withReservedNames(text: string): string {
  return text.replace(HOST, (host: string, at: number) => {
    const [before, after] = [text.slice(Math.max(0, at - 3), at), text.slice(at + host.length, at + host.length + 80)];
    const isAddressed = /(@|:\/\/)$/.test(before);
    if (/^\d+(\.\d+){3}$/.test(host)) {
      // Elsewhere, four numbers may be a version.
      const isPublic = isAddressed && !HARMLESS_ADDRESS.test(host);
      return isPublic ? `${RESERVED_NETWORK}.${host.split('.').at(-1)}` : host;
    }
    const isMailbox = /^[\w.+%-]*@/.test(after);
    if (isMailbox || isReserved(host.toLowerCase()) || !looksReal(host, isAddressed)) return host;
    return `${host.replaceAll('.', '-')}.example`;
  });
}

function looksReal(host: string, isAddressed: boolean): boolean {
  const ending = host.slice(host.lastIndexOf('.') + 1);
  if (/^\d+$/.test(ending)) return false;
  if (isAddressed || /^www\./i.test(host)) return true;
  // "Done.It works" lacks a space, and com.maker.app is an Android package.
  if (/^[A-Z][a-z]$/.test(ending) || /^(com|org)\./.test(host)) return false;
  return COMMON_ENDINGS.has(ending.toLowerCase());
}
