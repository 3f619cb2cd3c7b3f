/** A shell script that installs $PACKAGES, given to each Dockerfile as INSTALL. A base that has them all needs no network. */
export const INSTALL_PACKAGES: string = [
  'missing=',
  'for package in $PACKAGES; do',
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is dpkg's own format
  '  [ "$(dpkg-query -W -f \'${db:Status-Status}\' "$package" 2>/dev/null)" = installed ] || missing="$missing $package"',
  'done',
  '[ -n "$missing" ] || exit 0',
  'apt-get update --error-on=any',
  'DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $missing',
  'rm -rf /var/lib/apt/lists/*',
].join('\n');
