# A task on Android's own Settings. It was written for Android 13 in English, and has not been run on a real Android.
#   trompe validate examples/android-settings.yaml --backend emulator
kind: task
id: android-screen-timeout
domain: mobile
app: com.android.settings
goal: Make the screen turn off after 10 minutes.
setup:
  - { action: put_setting, setting: system/screen_off_timeout, value: 1800000 }
  - { action: open_screen, intent: android.settings.DISPLAY_SETTINGS }
route:
  - { action: click, target: { role: button, name: Screen timeout After 30 minutes of inactivity } }
  - { action: click, target: { role: button, name: 10 minutes } }
check:
  - { setting: system/screen_off_timeout, equals: 600000 }
