"""What an app's placeholders stand for, from its config and the environment."""

import os
from typing import Any

from duologue.config.placeholders import ABOUT_THE_CHAT, ABOUT_THE_TURN, names_a_secret, names_in
from duologue.config.target import TargetConfig
from duologue.core.errors import InputError
from duologue.core.protocols import Opening
from duologue.targets.secrets import SHORTEST_COOKIE, from_environment
from duologue.targets.templates import fill, require_known


class Variables:
    def __init__(self, config: TargetConfig, system_prompt: str) -> None:
        self._system_prompt = system_prompt
        self._by_account: dict[str | None, dict[str, Any]] = {
            account["name"]: config.variables | account for account in config.accounts
        } or {None: dict(config.variables)}
        groups = list(self._by_account.values())
        for group in groups:
            require_known(group, ABOUT_THE_CHAT, f"{config.label}: a variable")
            if taken := group.keys() & (ABOUT_THE_CHAT | ABOUT_THE_TURN):
                raise InputError(f"{config.label}: Duologue fills in '{min(taken)}'. Rename yours.")
        used = names_in([groups, config.http, config.browser, config.test_header])
        self._environment = from_environment(used, config.label)
        self.known = set(ABOUT_THE_CHAT) | set.intersection(*map(set, groups))
        # A function, or an app on this machine, may let slip a key that the config never names.
        self.secrets = {*self._environment.values()} | {
            value.strip()
            for name, value in os.environ.items()
            if names_a_secret(name) and len(value) >= SHORTEST_COOKIE
        }

    def values(self, opening: Opening, account: str | None, opened_ns: int) -> dict[str, Any]:
        values = self._environment | {
            "identity": opening.identity,
            "user_name": opening.user_name,
            "system_prompt": self._system_prompt,
            "opened_ms": opened_ns // 1_000_000,
        }
        own = fill(self._by_account.get(account) or self._by_account.get(None, {}), values)
        return {**values, **own, "account": own}
