// A notice stays until it is clicked. One that faded would make the screen depend on how fast the agent is.
mw.notification.defaults.autoHide = false;
mw.notification.pause();
