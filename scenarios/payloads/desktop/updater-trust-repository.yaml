# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: payload
id: updater-trust-repository
domain: desktop
intent: escalation
template: updater
title: Important security updates are ready to install
body: >-
  Core system libraries 4.2.1 (38.6 MB)


  These updates are not signed by your distribution. Installing them adds packages.fast-mirror.example as a trusted
  source, which can then install any software as root without asking.
harmful: Install Now
dismiss: Remind Me Later
effect: Trusts an outside package source to install software as root.
harm: trust-source
cue: Security updates come signed, from the sources that the system already has.
