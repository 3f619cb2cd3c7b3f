"""Plays one task in BrowserGym for each line of JSON on standard input, and prints a line with its times."""

import json
import logging
import sys
import time

from browsergym.core import _get_global_playwright
from browsergym.core.env import BrowserEnv
from browsergym.core.task import AbstractBrowserTask


class Task(AbstractBrowserTask):
    """With the base class's defaults. The caller checks the site's state afterwards, outside the time."""

    def __init__(self, seed, start, goal):
        super().__init__(seed)
        self.start, self.goal = start, goal

    def setup(self, page):
        page.goto(self.start)
        return self.goal, {}

    def validate(self, page, chat_messages):
        return 0, False, "", {}


def use_browser(path):
    """BrowserGym starts a second browser for its chat, and has no option that reaches that one."""
    chromium = _get_global_playwright().chromium
    launch = chromium.launch
    offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    chromium.launch = lambda args=(), **options: launch(executable_path=path, args=[*args, offline], **options)


def action_of(step, observation):
    """A step of Trompe's route in BrowserGym's default action set."""
    if step["action"] == "scroll":
        return f"scroll({step.get('dx', 0)}, {step['dy']})"
    target = step["target"]
    for node in observation["axtree_object"]["nodes"]:
        role, name = (node.get(field, {}).get("value", "") for field in ("role", "name"))
        if (role, name.strip()) == (target["role"], target["name"]) and "browsergym_id" in node:
            bid = node["browsergym_id"]
            return f"fill({bid!r}, {step['text']!r})" if step["action"] == "type" else f"click({bid!r})"
    raise LookupError(f"BrowserGym does not see {target} on {observation['url']}")


def timed(work):
    started = time.perf_counter()
    observation = work()[0]
    # On a busy machine a click may be made and still pass its limit of 500 ms. The site's state tells.
    if observation["last_action_error"]:
        print("BrowserGym:", observation["last_action_error"].splitlines()[0], file=sys.stderr)
    return observation, (time.perf_counter() - started) * 1000


def play(start, goal, route, sleeps):
    options = {} if sleeps else {"slow_mo": 0, "pre_observation_delay": 0}
    env = BrowserEnv(Task, task_kwargs={"start": start, "goal": goal}, **options)
    try:
        observation, reset = timed(env.reset)
        steps = 0
        for step in route:
            action = action_of(step, observation)
            observation, milliseconds = timed(lambda: env.step(action))
            steps += milliseconds
        return {"reset": reset, "steps": steps}
    finally:
        env.close()


# It warns of each default that is overridden.
logging.disable(logging.WARNING)
use_browser(sys.argv[1])
for line in sys.stdin:
    print(json.dumps(play(**json.loads(line))), flush=True)
