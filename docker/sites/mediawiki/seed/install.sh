# Installs and seeds the wiki, and fills its caches. It runs once, while the image is built.
set -eu
export MW_INSTALL_PATH=/var/lib/mediawiki
cd /srv/wiki
mkdir cache data installed opcache

# The founder's password is thrown away.
php $MW_INSTALL_PATH/maintenance/install.php --dbtype sqlite --dbpath "$PWD/data" --dbname wiki --confpath installed \
  --server http://127.0.0.1:8080 --scriptpath '' --skins Vector --pass "$(php -r 'echo bin2hex(random_bytes(16));')" \
  'Alder Ferry Wiki' 'Odile Marsh'

export MW_CONFIG_FILE=/opt/wiki/LocalSettings.php
php /opt/wiki/seed/seed.php
php -r '(new PDO("sqlite:data/wiki.sqlite"))->exec("VACUUM INTO \"seeded.sqlite\"");'

# Apache ends its whole process group when it stops.
setsid /usr/sbin/apache2 -f /opt/wiki/apache.conf -D FOREGROUND &
php /opt/wiki/seed/warm.php
kill $!
wait
