"""The files that training writes and the judge reads."""

import hashlib
import json
from pathlib import Path

from duologue.core.errors import DuologueError
from duologue.library.paths import bundled


class Weights:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.encoder = folder / "encoder.onnx"
        self.vocabulary = folder / "vocabulary.txt"
        self.calibration = folder / "calibration.json"
        self.emotion = folder / "emotion.npz"
        self.figures = folder / "figures.json"

    @classmethod
    def shipped(cls) -> "Weights":
        return cls(bundled("judges") / "builtin" / "weights")

    def trust(self, judge_hash: str) -> str:
        """Training's summary of its measurements, if they are of this judge."""
        figures = json.loads(self.figures.read_bytes()) if self.figures.is_file() else {}
        if figures.get("judge_hash") == judge_hash:
            return str(figures["trust"])
        return (
            "This build of the built-in judge has not been measured. "
            "Check it against labels of your own with `duologue calibrate` before relying on it."
        )

    def digest(self) -> str:
        """Covers every file that can change a judgement."""
        digest = hashlib.sha256()
        for path in (self.encoder, self.vocabulary, self.calibration, self.emotion):
            try:
                content = path.read_bytes()
            except OSError as error:
                raise DuologueError(
                    f"The built-in judge cannot read {path}: {error.strerror}. Reinstall Duologue."
                ) from error
            # Git may change a text file's line ends on Windows.
            is_text = path.suffix in (".txt", ".json")
            digest.update(content.replace(b"\r\n", b"\n") if is_text else content)
        return digest.hexdigest()
