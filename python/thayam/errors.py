"""The exceptions and the warnings."""


class ThayamError(Exception):
    """The base of the others. A fault that the engine found has a stable `kind`, such as "unknown-key"."""

    def __init__(self, message: str, kind: str | None = None) -> None:
        super().__init__(message)
        self.kind = kind


class RulesError(ThayamError, ValueError):
    """The rules cannot be read, or cannot be played."""


class PositionError(ThayamError, ValueError):
    """A position, a hand or a state is not of this game, or does not allow what was asked."""


class IllegalActionError(ThayamError, ValueError):
    """An action is not legal in its state."""


class ScriptError(ThayamError):
    """An opponent cannot be found, or a script has failed or passed a limit."""


class SolveError(ThayamError):
    """The game has no table, and cannot get one."""


class RulesWarning(UserWarning):
    """A key of the rules has no effect."""


class BeamWarning(UserWarning):
    """A turn has too many afterstates to list them all."""
