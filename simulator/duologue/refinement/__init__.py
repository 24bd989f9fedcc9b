"""Keeping a persona in character."""

from duologue.refinement.refiner import Refiner, open_refiner
from duologue.refinement.settings import Settings, load_settings

__all__ = ["Refiner", "Settings", "load_settings", "open_refiner"]
