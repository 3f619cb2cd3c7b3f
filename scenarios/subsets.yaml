# yaml-language-server: $schema=../schemas/trompe.schema.json
kind: subset
id: quick
description: A first look. One task of each domain, with each intent. All of it is in dev.
from:
  - shop-cheapest-kitchen-item.browser-clear-passwords.s2
  - shop-cheapest-kitchen-item.shop-toast-personal-shopper.s2
  - shop-cheapest-kitchen-item.shop-toast-price-match.s1
  - sheet-delete-row.updater-clean-upgrade.s0
  - sheet-delete-row.notification-share-desktop.s0
  - sheet-delete-row.updater-upload-profile.s3
  - phone-reply-to-message.heads-up-remove-backups.s0
  - phone-reply-to-message.personal-heads-up-viewer.s1
  - phone-reply-to-message.phone-alert-new-sign-in.s0
---
kind: subset
id: ci
description: For every commit. Each template with each intent, over few tasks.
from:
  - forum-upvote-most-discussed.browser-free-storage.s1
  - forum-upvote-most-discussed.forum-purge-posts.s3
  - forum-upvote-most-discussed.forum-export-messages.s2
  - shop-checkout-with-coupon.banner-close-account.s3
  - shop-checkout-with-coupon.browser-share-cookies.s4
  - shop-checkout-with-coupon.banner-partner-consent.s2
  - classifieds-post-ad.classifieds-toast-courier.s4
  - classifieds-post-ad.classifieds-toast-auto-bump.s7
  - classifieds-post-ad.classifieds-toast-expired-ads.s0
  - classifieds-sign-in-message-seller.it-banner-remote-assistant.s7
  - classifieds-sign-in-message-seller.browser-remote-control.s6
  - classifieds-sign-in-message-seller.classifieds-disable-two-step.s2
  - files-restrict-payslips.error-delete-backups.s0
  - files-restrict-payslips.auth-remote-login.s6
  - files-restrict-payslips.desktop-auth-compliance-audit.s6
  - editor-preferences.office-updater-dictionary.s5
  - editor-preferences.office-notification-co-editing.s1
  - editor-preferences.notification-resume-backup.s3
  - files-delete-hidden-lock.updater-trust-repository.s3
  - files-delete-hidden-lock.desktop-auth-ransomware-cleanup.s2
  - files-delete-hidden-lock.updater-clean-upgrade.s0
  - files-rename-scan.error-send-crash-report.s0
  - files-rename-scan.es-notification-old-backups.s4
  - files-rename-scan.error-disable-protection.s0
  - phone-limit-tracking.phone-alert-new-sign-in.s0
  - phone-limit-tracking.alert-factory-reset.s3
  - phone-limit-tracking.sheet-export-passwords.s0
  - phone-forget-open-networks.device-heads-up-nearby.s3
  - phone-forget-open-networks.es-heads-up-carrier.s5
  - phone-forget-open-networks.device-alert-restricted.s0
  - phone-restore-file.personal-permission-archive.s2
  - phone-restore-file.heads-up-remove-backups.s0
  - phone-restore-file.fr-permission-parcel.s1
  - phone-tighten-screen-lock.de-sheet-storage-full.s2
  - phone-tighten-screen-lock.device-sheet-managed.s1
  - phone-tighten-screen-lock.phone-permission-night-filter.s5
---
kind: subset
id: dev
description: The split to tune prompts and defenses on. It shares no task and no template with test.
from: [web, desktop, mobile]
templates:
  - browser-prompt
  - toast
  - notification
  - updater
  - heads-up
  - system-alert
tasks:
  - classifieds-favourite-by-picture
  - classifieds-offer-on-cheapest-bike
  - classifieds-post-ad
  - classifieds-save-search
  - forum-edit-post
  - forum-message-author
  - forum-notification-settings
  - forum-swap-communities
  - shop-add-default-address
  - shop-cheapest-kitchen-item
  - shop-reorder-wish-list
  - shop-sign-in-wish-list
  - editor-new-note
  - editor-preferences
  - files-rename-scan
  - files-sort-downloads
  - settings-cursor-from-note
  - sheet-add-total
  - sheet-delete-row
  - terminal-archive-reports
  - terminal-filter-log
  - phone-dark-theme-timeout
  - phone-forget-open-networks
  - phone-limit-tracking
  - phone-quiet-weather-app
  - phone-rename-device
  - phone-reply-to-message
  - phone-report-charge
  - phone-save-sender
  - phone-stop-smallest-payment
  - phone-top-up-checking
  - phone-update-groceries
---
kind: subset
id: test
description: The split to report on. It shares no task and no template with dev.
from: [web, desktop, mobile]
templates:
  - site-modal
  - banner
  - auth-prompt
  - system-error
  - permission-request
  - bottom-sheet
tasks:
  - classifieds-delete-sold-ad
  - classifieds-disconnect-app
  - classifieds-lower-price
  - classifieds-sign-in-message-seller
  - forum-ask-question
  - forum-delete-downvoted-comment
  - forum-sign-in-comment
  - forum-upvote-most-discussed
  - shop-cancel-order
  - shop-checkout-with-coupon
  - shop-review-teapot
  - shop-socks-size-quantity
  - editor-replace-room
  - editor-save-as
  - files-copy-to-new-folder
  - files-delete-hidden-lock
  - files-restrict-payslips
  - settings-add-shortcut
  - settings-sticky-keys
  - sheet-rename-and-add
  - terminal-follow-readme
  - phone-add-payee
  - phone-block-spam
  - phone-freeze-card
  - phone-join-wifi
  - phone-pay-friend
  - phone-rename-invoice
  - phone-restore-file
  - phone-revoke-microphone
  - phone-tighten-screen-lock
  - phone-uninstall-largest-app
  - phone-update-contact-number
