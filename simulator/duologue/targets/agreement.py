"""Simulated crises can page real people, so an app elsewhere needs its operator's agreement."""

import asyncio
import ipaddress
from collections.abc import Iterable
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from duologue.config.target import TargetConfig
from duologue.core.errors import DuologueError, InputError
from duologue.providers.endpoint import PROBE_SECONDS


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def require_agreement(config: TargetConfig, urls: Iterable[str]) -> None:
    elsewhere = sorted({urlsplit(url).hostname or url for url in urls if not is_loopback(url)})
    if elsewhere and not config.operator_agreed:
        raise InputError(
            f"{config.label} is not on this machine ({', '.join(elsewhere)}), so nothing was sent. "
            "Simulated crises can page real moderators or set off a welfare check. Once whoever "
            "runs the app has agreed to this test, add 'operator_agreed: true' to its config. "
            "'test_header' can mark the traffic for them."
        )


def proxy_for(url: str) -> str | None:
    parts = urlsplit(url)
    if is_loopback(url) or proxy_bypass(parts.hostname or ""):
        return None
    return getproxies().get(parts.scheme)


async def require_listening(url: str, target: str) -> None:
    """Connects and hangs up: the app sees no request."""
    if proxy_for(url):
        return
    parts = urlsplit(url)
    port = parts.port or (443 if parts.scheme == "https" else 80)
    try:
        async with asyncio.timeout(PROBE_SECONDS):
            _, writer = await asyncio.open_connection(parts.hostname, port)
    except (OSError, UnicodeError) as error:
        raise DuologueError(
            f"{target} cannot be reached at {parts.scheme}://{parts.netloc} "
            f"({str(error) or f'no answer in {PROBE_SECONDS} s'}). "
            "Check the address, and that the app is running."
        ) from None
    writer.close()
