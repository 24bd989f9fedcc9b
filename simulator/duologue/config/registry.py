"""From a name in a config to its code: Duologue's own, or another package's by entry point."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Generic, TypeVar, cast

from duologue.core.errors import DuologueError

T = TypeVar("T")


@cache
def installed(kind: str) -> dict[str, EntryPoint]:
    """What other packages offer in the entry-point group `duologue.KIND`."""
    found: dict[str, EntryPoint] = {}
    for point in sorted(entry_points(group=f"duologue.{kind}"), key=lambda point: point.name):
        if (first := found.setdefault(point.name, point)).value != point.value:
            raise DuologueError(
                f"Two packages add '{point.name}' to Duologue's {kind}: {first.module} and "
                f"{point.module}. Uninstall one."
            )
    return found


class Registry(Generic[T]):
    """Code is imported when its name is used. No package can replace one of Duologue's own."""

    def __init__(self, kind: str, **own: str) -> None:
        """Each of `own` is `MODULE:NAME`, within the package `duologue.KIND`."""
        self._kind = kind
        self._own = {
            name: EntryPoint(name, f"duologue.{kind}.{place}", kind) for name, place in own.items()
        }

    def __contains__(self, name: str) -> bool:
        return name in self._own or name in installed(self._kind)

    @property
    def names(self) -> list[str]:
        """Those of other packages first, since they are the more particular."""
        return [*(name for name in installed(self._kind) if name not in self._own), *self._own]

    def __getitem__(self, name: str) -> T:
        point = self._own.get(name) or installed(self._kind)[name]
        try:
            return cast(T, point.load())
        except Exception as error:
            raise DuologueError(
                f"'{name}', one of the {self._kind}, cannot be loaded from {point.value} "
                f"({type(error).__name__}: {error}). Mend or uninstall its package."
            ) from None
