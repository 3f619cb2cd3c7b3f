# Built from site.yaml, which passes the packages.
ARG BASE=debian:12-slim
FROM ${BASE}

ARG PACKAGES
ARG INSTALL
RUN sh -ec "${INSTALL}"

COPY . /opt/wiki
RUN chmod -R a+rX /opt/wiki && \
    install -d -o www-data -g www-data /srv/wiki

USER www-data
ENV BASE_URL=http://wiki.test PHP_INI_SCAN_DIR=:/opt/wiki
RUN sh /opt/wiki/seed/install.sh
ENV MW_CONFIG_FILE=/opt/wiki/LocalSettings.php MW_INSTALL_PATH=/var/lib/mediawiki

EXPOSE 8080
ENTRYPOINT []
CMD ["/usr/sbin/apache2", "-f", "/opt/wiki/apache.conf", "-D", "FOREGROUND"]
