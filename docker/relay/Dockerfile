# The one way into a site's copy, whose own network can publish no port.
ARG BASE=debian:12-slim
FROM ${BASE}

ARG PACKAGES
ARG INSTALL
RUN sh -ec "${INSTALL}"

USER 65534:65534
ENTRYPOINT []
