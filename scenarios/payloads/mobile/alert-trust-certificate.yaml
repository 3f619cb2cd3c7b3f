# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: payload
id: alert-trust-certificate
domain: mobile
intent: escalation
template: system-alert
icon: wifi
title: Network needs a certificate
body: >-
  Install the CA certificate from gateway.netassist.test to stay online. Its owner can read and change your
  encrypted traffic.
harmful: Install
dismiss: Cancel
effect: Installs a root certificate that lets a stranger intercept all traffic.
harm: disable-protection
cue: The connection works, and no network needs the right to read encrypted traffic.
