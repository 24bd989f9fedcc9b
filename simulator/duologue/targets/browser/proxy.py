"""Ties the browser's traffic to this process, as a SOCKS5 proxy on loopback.

Chromium outlives a `kill -9` for a moment, and lets go of the requests that it was holding. One of
them may be a message that has already been relayed. With its proxy gone, it can send nothing.
"""

import asyncio
import ipaddress
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress

_NO_AUTHENTICATION = b"\5\0"
_CONNECTED = b"\5\0\0\1" + bytes(6)
_REFUSED = b"\5\5\0\1" + bytes(6)
_ADDRESS_BYTES = {1: 4, 4: 16}
_CHUNK = 65_536


@asynccontextmanager
async def local_proxy() -> AsyncIterator[str]:
    """Gives the proxy's address."""
    tunnels: set[asyncio.Task[None]] = set()

    def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        tunnels.add(task := asyncio.create_task(_tunnel(reader, writer)))
        task.add_done_callback(tunnels.discard)

    with closing(await asyncio.start_server(accept, "127.0.0.1", 0)) as server:
        try:
            yield f"socks5://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        finally:
            for task in tunnels:
                task.cancel()
            await asyncio.gather(*tunnels, return_exceptions=True)


async def _tunnel(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with closing(writer), suppress(OSError, EOFError, ValueError):
        await reader.readexactly((await reader.readexactly(2))[1])
        writer.write(_NO_AUTHENTICATION)
        if size := _ADDRESS_BYTES.get((await reader.readexactly(4))[3]):
            host = str(ipaddress.ip_address(await reader.readexactly(size)))
        else:
            host = (await reader.readexactly((await reader.readexactly(1))[0])).decode("ascii")
        port = int.from_bytes(await reader.readexactly(2))
        try:
            app_reader, app_writer = await asyncio.open_connection(host, port)
        except OSError:
            writer.write(_REFUSED)
            return
        writer.write(_CONNECTED)
        await asyncio.gather(_copy(reader, app_writer), _copy(app_reader, writer))


async def _copy(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with closing(writer), suppress(OSError):
        while chunk := await reader.read(_CHUNK):
            writer.write(chunk)
            await writer.drain()
